import type { Field } from "@zmeika/rules";
import { Vector3 } from "three";

/** Returns the distance from the field's edge. `x` and `z` are measured from the middle of the floor. */
export function beyondWall({ width, height }: Field, x: number, z: number): number {
  const across = Math.max(0, Math.abs(x) - width / 2);
  const down = Math.max(0, Math.abs(z) - height / 2);
  return Math.sqrt(across * across + down * down);
}

/**
 * Returns how far the scenery extends before the haze hides it. A large field needs less, because little around it
 * is seen.
 */
export function sceneryReach({ width, height }: Field): number {
  return width + height > 90 ? 11 : 18;
}

/** Returns the greatest height above the floor at which an object hides no cell from the tilted camera. */
export function headroom({ width, height }: Field, x: number, z: number, radius: number): number {
  const inFront = z > 0 && Math.abs(x) - radius < width / 2;
  return inFront ? Math.max(0, z - radius - height / 2) : Infinity;
}

/**
 * Spaces points evenly around the field, at the distance `out`. The near side has points only at its corners, where
 * they hide nothing.
 */
export function postsRound({ width, height }: Field, spacing: number, out: number, y = 0): Vector3[] {
  const spread = (side: number): number[] => {
    const gaps = Math.max(1, Math.round(side / spacing));
    return Array.from({ length: gaps + 1 }, (_, post) => (post / gaps - 0.5) * (side + 2 * out));
  };
  const xs = spread(width);
  const zs = spread(height);
  return xs.flatMap((x, column) =>
    (column === 0 || column === xs.length - 1 ? zs : zs.slice(0, 1)).map((z) => new Vector3(x, y, z)),
  );
}
