import { MathUtils } from "three";

/** How much larger heads and the apple are drawn where cells are small, as on a phone, so that they are found at a glance. */
export function boldnessAt(cellPixels: number): number {
  return (
    1.9 - 0.68 * MathUtils.smoothstep(cellPixels, 4, 10) - 0.22 * MathUtils.smoothstep(cellPixels, 14, 30)
  );
}
