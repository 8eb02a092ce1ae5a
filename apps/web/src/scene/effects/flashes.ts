import type { Point } from "@zmeika/client";
import type { Color } from "three";
import type { Moment } from "../scene-context.ts";
import type { Shape } from "./atlas.ts";
import type { Sprites } from "./sprites.ts";

const USUAL_MS = 550;

export interface Flash {
  readonly kind: keyof typeof LOOKS;
  readonly at: Point;
  readonly colour: Color;
  /** The size is in cells. */
  readonly size: number;
  /** The start time may be in the future. */
  readonly bornMs: number;
  readonly lifeMs?: number;
  /** The shapes that a flash of the kind `emblem` shows. */
  readonly shapes?: readonly Shape[];
}

/** `left` falls from 1 to 0 over the flash's life. With `still`, the flash only fades and does not move. */
type Look = (sprites: Sprites, flash: Omit<Flash, "kind">, left: number, still: boolean) => void;

const glare: Look = (sprites, { at, size, colour }, left) =>
  sprites.glow(at.x, 0.4, at.y, 0.7 * size, colour, 1.8 * left ** 2);

const LOOKS = {
  burst(sprites, flash, left, still) {
    const { at, size, colour } = flash;
    glare(sprites, flash, left, still);
    if (!still) sprites.lay("rays", at.x, at.y, size * (1.3 - 0.6 * left), colour, left ** 2);
    sprites.lay("ring", at.x, at.y, size * (still ? 0.4 : 1 - 0.85 * left ** 2), colour, left);
  },
  /** The ring of a crash grows, but the ring of a catch shrinks. */
  catch(sprites, flash, left, still) {
    const { at, size, colour } = flash;
    glare(sprites, flash, left, still);
    sprites.lay("ring", at.x, at.y, size * (still ? 0.4 : 0.15 + 0.7 * left ** 2), colour, left);
    sprites.stand(
      "spook",
      at.x,
      still ? 1.6 : 2.6 - 1.2 * left,
      at.y,
      still ? 2 : 2.8 - 1.4 * left ** 3,
      colour,
      Math.min(1, 2.5 * left),
    );
  },
  slash(sprites, flash, left, still) {
    const { at, size, colour } = flash;
    glare(sprites, flash, left, still);
    sprites.stand(
      "slash",
      at.x,
      1.1,
      at.y + 0.35,
      still ? 0.8 * size : size * (1 - 0.3 * left ** 4),
      colour,
      Math.min(1, 2 * left ** 2),
    );
  },
  /** A wave runs along the floor, under the snakes. */
  wave(sprites, { at, size, colour }, left, still) {
    if (!still) sprites.lay("ring", at.x, at.y, size * (1 - left ** 2), colour, 0.7 * left);
  },
  emblem(sprites, { at, size, colour, shapes = [] }, left, still) {
    sprites.inscribe(
      shapes,
      at.x,
      at.y,
      size * (still ? 1 : 1.1 - 0.1 * left - 0.6 * left ** 12),
      colour,
      Math.min(1, 3 * left),
    );
  },
} satisfies Record<string, Look>;

/** Draws marks that appear where something has happened and then fade. */
export class Flashes {
  #shown: Flash[] = [];

  add(flash: Flash): void {
    this.#shown.push(flash);
  }

  draw(sprites: Sprites, { nowMs, still }: Moment): void {
    const leftOf = ({ bornMs, lifeMs = USUAL_MS }: Flash): number => 1 - (nowMs - bornMs) / lifeMs;
    this.#shown = this.#shown.filter((flash) => leftOf(flash) > 0);
    for (const flash of this.#shown)
      if (leftOf(flash) <= 1) LOOKS[flash.kind](sprites, flash, leftOf(flash), still);
  }
}
