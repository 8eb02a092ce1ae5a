import type { Field } from "@zmeika/rules";
import { MathUtils } from "three";
import { beyondWall } from "../../terrain/layout.ts";

/** The height of the flat ground around the floor. */
export const COURT = -1;
export const WATER_LEVEL = -1.35;
export const OASIS_RADIUS = 3.3;

/** One oasis is to the left of the field and one is in front of it, so that both wide and portrait screens show one. */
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
  // A dune slopes gently on the side facing the wind, and steeply on the other side.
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
