import { MathUtils } from "three";

/**
 * Returns how much to enlarge heads and the apple when cells are small, as on a phone, so that they are easy to
 * find.
 */
export function boldnessAt(cellPixels: number): number {
  return (
    1.9 - 0.68 * MathUtils.smoothstep(cellPixels, 4, 10) - 0.22 * MathUtils.smoothstep(cellPixels, 14, 30)
  );
}
