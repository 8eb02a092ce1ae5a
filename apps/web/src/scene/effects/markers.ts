import type { Point } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";
import type { Color } from "three";
import type { Moment } from "../scene-context.ts";
import { yawOf } from "../snake/swing.ts";
import { GILT } from "./colours.ts";
import type { Sprites } from "./sprites.ts";

const BEAM_MS = 1200;

/** Marks where a snake waits and which way it will start. Shrinking rings draw attention to the snake. */
export function drawBeacon(
  sprites: Sprites,
  at: Point,
  facing: Direction,
  colour: Color,
  ageMs: number,
  { seconds, still }: Moment,
): void {
  const step = STEP[facing];
  const closing = still ? 0.65 : (ageMs / 900) % 1;
  sprites.lay("glow", at.x, at.y, 4.5, colour, 0.6);
  sprites.lay("ring", at.x, at.y, 5.5 - 3.6 * closing, colour, Math.sin(closing * Math.PI));
  for (let ahead = 1; ahead <= 3; ahead++) {
    const strength = (still ? 1.1 : 1.1 + 0.2 * Math.sin(seconds * 8 - ahead)) - 0.14 * (ahead - 1);
    const reach = 0.7 + 0.7 * ahead;
    sprites.lay("arrow", at.x + step.x * reach, at.y + step.y * reach, 0.8, colour, strength, yawOf(facing));
  }
  if (!still && ageMs < BEAM_MS) sprites.glow(at.x, 2.2, at.y, 1.8, colour, 1.2 * (1 - ageMs / BEAM_MS), 7);
}

export function drawLimelight(sprites: Sprites, at: Point, { seconds }: Moment): void {
  sprites.lay("rays", at.x, at.y, 9, GILT, 0.6, 0.4 * seconds);
  sprites.lay("glow", at.x, at.y, 6, GILT, 0.6);
}
