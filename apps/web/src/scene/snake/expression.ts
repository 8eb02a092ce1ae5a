import type { Point } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";
import { MathUtils } from "three";

const WIDEST_GLANCE = 1.5;
const FLICK = { every: 2.3, lasts: 0.5 };

/** How wide the mouth is open, from 0 to 1: it opens for an apple just ahead. */
export function gape(head: Point, facing: Direction, apple: Point | null): number {
  if (!apple) return 0;
  const step = STEP[facing];
  const [x, y] = [apple.x - head.x, apple.y - head.y];
  const ahead = x * step.x + y * step.y;
  if (ahead < 0 || Math.abs(x * step.y - y * step.x) > 0.5) return 0;
  return 1 - MathUtils.smoothstep(ahead, 1.2, 3);
}

/** The turn from a head's `yaw` towards the apple, as far as eyes can go. */
export function glance(head: Point, yaw: number, apple: Point | null): number {
  if (!apple) return 0;
  const turn = Math.atan2(head.y - apple.y, apple.x - head.x) - yaw;
  return MathUtils.clamp(Math.atan2(Math.sin(turn), Math.cos(turn)), -WIDEST_GLANCE, WIDEST_GLANCE);
}

/** How far the tongue is out, from 0 to 1. Seats take turns. */
export function flick(seconds: number, seat: number): number {
  const phase = ((seconds + seat * 0.83) % FLICK.every) / FLICK.lasts;
  return phase < 1 ? Math.sin(phase * Math.PI) ** 0.5 : 0;
}
