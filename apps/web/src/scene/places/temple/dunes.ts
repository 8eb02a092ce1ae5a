import type { Field } from "@zmeika/rules";
import { MathUtils } from "three";
import { beyondWall } from "../../terrain/layout.ts";

/** The height of the level ground round the floor. */
export const COURT = -1;
export const WATER_LEVEL = -1.35;
export const OASIS_RADIUS = 3.3;

/** One lies to the left and one before the field, so that a wide screen and an upright one each have theirs. */
export function oases({ width, height }: Field): { readonly x: number; readonly z: number }[] {
  return [
    { x: -width / 2 - 6.6, z: 0.3 * height },
    { x: 0.24 * width, z: height / 2 + 7.4 },
  ];
}

export function heightAt(field: Field, x: number, z: number): number {
  const fromWater =
    Math.min(...oases(field).map((oasis) => Math.hypot(x - oasis.x, z - oasis.z))) +
    0.3 * Math.sin(x + 2 * z);
  // Gentle on the windward side, and steep in the lee.
  const wave = 0.62 * x + 0.36 * z + 1.4 * Math.sin(0.27 * z + 0.1 * x);
  const crest = 0.5 + 0.5 * Math.sin(wave + 0.6 * Math.sin(wave));
  const isFree =
    MathUtils.smoothstep(beyondWall(field, x, z), 3, 8) *
    MathUtils.smoothstep(fromWater, OASIS_RADIUS, 2 * OASIS_RADIUS);
  return (
    COURT +
    1.9 * crest * isFree -
    1.1 * (1 - MathUtils.smoothstep(fromWater, 0.3 * OASIS_RADIUS, 1.25 * OASIS_RADIUS))
  );
}
