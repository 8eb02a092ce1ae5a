import type { Joint } from "./spine.ts";

const TURNS = 2.3;
const THICKNESS = 0.2;

export interface CoilRing extends Joint {
  readonly radius: number;
  readonly lift: number;
  /** The distance along the skin, in cells. */
  readonly distance: number;
}

/**
 * Builds a full-size coil around the origin. It starts under the head and runs down and outwards to the tip of the
 * tail.
 */
export function coilRings(count: number): CoilRing[] {
  return Array.from({ length: count }, (_, ring) => {
    const share = ring / (count - 1);
    const angle = 2 * Math.PI * TURNS * (share - 1) + 0.5;
    const reach = 0.2 + 0.36 * share + 0.14 * share ** 8;
    // The coil is closed at both ends, so that it can follow a body in the same mesh.
    const fullness = Math.min(1, 14 * share) * Math.min(1, 4.5 * (1 - share)) ** 0.7;
    return {
      x: reach * Math.cos(angle),
      y: reach * Math.sin(angle),
      alongX: -Math.sin(angle),
      alongY: Math.cos(angle),
      radius: THICKNESS * fullness,
      lift: 0.5 * Math.max(0, 1 - share / 0.68),
      distance: 5 * share * (1 + share),
    };
  });
}
