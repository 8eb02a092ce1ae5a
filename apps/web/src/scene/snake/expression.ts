import type { Point } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";
import { MathUtils } from "three";

const WIDEST_GLANCE = 1.5;
const FLICK = { every: 2.3, lasts: 0.5 };

/** Returns how wide the mouth is open, from 0 to 1. The mouth opens for an apple just ahead. */
export function gape(head: Point, facing: Direction, apple: Point | null): number {
  if (!apple) return 0;
  const step = STEP[facing];
  const x = apple.x - head.x;
  const y = apple.y - head.y;
  const ahead = x * step.x + y * step.y;
  if (ahead < 0 || Math.abs(x * step.y - y * step.x) > 0.5) return 0;
  return 1 - MathUtils.smoothstep(ahead, 1.2, 3);
}

/** Returns the angle from the head's `yaw` to the apple, limited to how far the eyes can turn. */
export function glance(head: Point, yaw: number, apple: Point | null): number {
  if (!apple) return 0;
  const turn = Math.atan2(head.y - apple.y, apple.x - head.x) - yaw;
  return MathUtils.clamp(Math.atan2(Math.sin(turn), Math.cos(turn)), -WIDEST_GLANCE, WIDEST_GLANCE);
}

/** Returns how far the tongue is out, from 0 to 1. Each seat flicks its tongue at a different time. */
export function flick(seconds: number, seat: number): number {
  const phase = ((seconds + seat * 0.83) % FLICK.every) / FLICK.lasts;
  return phase < 1 ? Math.sin(phase * Math.PI) ** 0.5 : 0;
}
