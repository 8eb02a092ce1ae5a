import type { Point } from "@zmeika/client";
import { type Field, WINDOW_REACH } from "@zmeika/rules";
import { MathUtils } from "three";

/** What the camera is fitted to. It is a cell short of the window, because a fit adds a cell on every side. */
export const WINDOW: Field = { width: 2 * WINDOW_REACH.x, height: 2 * WINDOW_REACH.y };

/** Where the dusk begins and ends, in cells beyond the middles of the window's outermost cells. */
export const DUSK = { from: 0.3, to: 1.3 };

/** How well a place shows: 1 on every cell of the window, and 0 from the next cell on. */
export function visibility(eye: Point, { x, y }: Point): number {
  const beyond = Math.max(Math.abs(x - eye.x) - WINDOW_REACH.x, Math.abs(y - eye.y) - WINDOW_REACH.y);
  return 1 - MathUtils.smoothstep(beyond, DUSK.from, 1);
}
