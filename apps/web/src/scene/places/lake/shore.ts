import type { Field } from "@zmeika/rules";
import { MathUtils } from "three";
import { patches } from "../../paint.ts";
import { beyondWall } from "../../terrain/layout.ts";

export const ICE_LEVEL = -0.12;

/** A bank of snow surrounds the field. Beyond the bank lies open ice, and then the shore with its snowdrifts. */
export function heightAt(field: Field, x: number, z: number): number {
  const beyond = beyondWall(field, x, z);
  const bank = 1 - MathUtils.smoothstep(beyond, 1.2, 2 + 0.9 * patches(x * 0.9, z * 0.9));
  const shore = beyond - 2.2 - 6 * patches(x * 0.2 + 2.4, z * 0.2 + 0.6) ** 1.5;
  const drifts =
    (0.75 + 0.9 * patches(x * 0.55, z * 0.55)) * MathUtils.smoothstep(shore, -0.6, 3) +
    0.06 * Math.max(0, shore);
  return ICE_LEVEL - 0.35 + Math.max(0.44 * bank, drifts);
}
