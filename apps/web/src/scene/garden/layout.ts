import type { Field } from "@zmeika/rules";
import { Vector3 } from "three";

/** Places in the garden are measured from the middle of the floor. */
export function beyondWall({ width, height }: Field, x: number, z: number): number {
  return Math.hypot(Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(z) - height / 2));
}

/** How far the garden goes before night takes over. Little is ever seen of what surrounds a large field. */
export function gardenReach({ width, height }: Field): number {
  return width + height > 90 ? 10 : 17;
}

/** The tallest that a thing may stand above the floor without hiding a cell from the tilted camera. */
export function headroom({ width, height }: Field, x: number, z: number, radius: number): number {
  const inFront = z > 0 && Math.abs(x) - radius < width / 2;
  return inFront ? Math.max(0, z - radius - height / 2) : Infinity;
}

const LANTERN_SPACING = 10;
const FLOOR_LAMP_SPACING = 13;

/** Lamps set flush into the joints of a floor too large for the lanterns to reach across. */
export function floorLampPlaces({ width, height }: Field): Vector3[] {
  if (Math.min(width, height) <= 30) return [];
  const spread = (side: number): number[] => {
    const gaps = Math.round(side / FLOOR_LAMP_SPACING);
    return Array.from({ length: gaps - 1 }, (_, lamp) => Math.round(((lamp + 1) * side) / gaps) - side / 2);
  };
  return spread(width).flatMap((x) => spread(height).map((z) => new Vector3(x, 1.2, z)));
}

/** Flames on posts in the wall. The near side has them only at its corners, where they hide nothing. */
export function lanternPlaces({ width, height }: Field): Vector3[] {
  const spread = (side: number): number[] => {
    const gaps = Math.max(1, Math.round(side / LANTERN_SPACING));
    return Array.from({ length: gaps + 1 }, (_, post) => (post / gaps - 0.5) * (side + 1.2));
  };
  const [xs, zs] = [spread(width), spread(height)];
  return xs.flatMap((x, column) =>
    (column === 0 || column === xs.length - 1 ? zs : zs.slice(0, 1)).map((z) => new Vector3(x, 0.95, z)),
  );
}
