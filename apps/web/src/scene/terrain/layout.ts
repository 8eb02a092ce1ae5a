import type { Field } from "@zmeika/rules";
import { Vector3 } from "three";

/** Scenery is measured from the middle of the floor. */
export function beyondWall({ width, height }: Field, x: number, z: number): number {
  const [across, down] = [Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(z) - height / 2)];
  return Math.sqrt(across * across + down * down);
}

/** How far the scenery goes before the haze takes over. Little is ever seen of what surrounds a large field. */
export function sceneryReach({ width, height }: Field): number {
  return width + height > 90 ? 11 : 18;
}

/** The tallest that a thing may stand above the floor without hiding a cell from the tilted camera. */
export function headroom({ width, height }: Field, x: number, z: number, radius: number): number {
  const inFront = z > 0 && Math.abs(x) - radius < width / 2;
  return inFront ? Math.max(0, z - radius - height / 2) : Infinity;
}

/** Evenly round the field, `out` from it. The near side has them only at its corners, where they hide nothing. */
export function postsRound({ width, height }: Field, spacing: number, out: number, y = 0): Vector3[] {
  const spread = (side: number): number[] => {
    const gaps = Math.max(1, Math.round(side / spacing));
    return Array.from({ length: gaps + 1 }, (_, post) => (post / gaps - 0.5) * (side + 2 * out));
  };
  const [xs, zs] = [spread(width), spread(height)];
  return xs.flatMap((x, column) =>
    (column === 0 || column === xs.length - 1 ? zs : zs.slice(0, 1)).map((z) => new Vector3(x, y, z)),
  );
}
