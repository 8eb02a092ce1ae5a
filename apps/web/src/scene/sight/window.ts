import type { Point } from "@zmeika/client";
import { type Field, WINDOW_REACH } from "@zmeika/rules";
import { MathUtils } from "three";

export const WINDOW: Field = { width: 2 * WINDOW_REACH.x + 1, height: 2 * WINDOW_REACH.y + 1 };

/** Objects start to fade this many cells beyond the centres of the window's outermost cells. */
export const FRINGE = 0.5;

/** Returns how visible a point is: 1 on every cell of the window, and 0 from the next cell on. */
export function visibility(eye: Point, { x, y }: Point): number {
  const beyond = Math.max(Math.abs(x - eye.x) - WINDOW_REACH.x, Math.abs(y - eye.y) - WINDOW_REACH.y);
  return 1 - MathUtils.smoothstep(beyond, FRINGE, 1);
}
