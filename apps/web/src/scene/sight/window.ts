import type { Point } from "@zmeika/client";
import { type Field, WINDOW_REACH } from "@zmeika/rules";
import { MathUtils } from "three";

export const WINDOW: Field = { width: 2 * WINDOW_REACH.x + 1, height: 2 * WINDOW_REACH.y + 1 };

/** Where things begin to vanish and where they are gone, in cells beyond the middles of the window's outermost cells. */
export const FRINGE = { from: 0.5, to: 1.1 };

/** How well a place shows: 1 on every cell of the window, and 0 from the next cell on. */
export function visibility(eye: Point, { x, y }: Point): number {
  const beyond = Math.max(Math.abs(x - eye.x) - WINDOW_REACH.x, Math.abs(y - eye.y) - WINDOW_REACH.y);
  return 1 - MathUtils.smoothstep(beyond, FRINGE.from, 1);
}

/** The ground shows through the mist, so whatever moves there sinks out of sight. `sight` is 0 where all is seen. */
export const SINKING = `
uniform vec4 sight;
vec4 sunk(vec4 at) {
  vec2 beyond = abs(at.xz - sight.xy) - sight.zw;
  float depth = step(0.5, sight.z) * smoothstep(${FRINGE.from}, ${FRINGE.to}, max(beyond.x, beyond.y));
  return vec4(at.x, mix(at.y, -0.1, depth), at.zw);
}`;
