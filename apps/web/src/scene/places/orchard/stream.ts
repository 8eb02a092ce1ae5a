import type { Field } from "@zmeika/rules";
import { MathUtils } from "three";
import { patches } from "../../paint.ts";
import { beyondWall } from "../../terrain/layout.ts";

export const BANK = -0.6;
export const WATER_LEVEL = -0.9;

/**
 * Returns the distance from the field to the middle of the stream, and half the stream's width. The stream widens
 * into ponds.
 */
export function streamAt(x: number, z: number): { readonly out: number; readonly half: number } {
  const half = 1.5 + 1.5 * patches(x * 0.17 + 4, z * 0.17 + 1) ** 2;
  return { out: 1.3 + half + 1.6 * patches(z * 0.2, x * 0.2), half };
}

export function heightAt(field: Field, x: number, z: number): number {
  const { out, half } = streamAt(x, z);
  const beyond = beyondWall(field, x, z);
  const hills = 0.9 * patches(x * 0.3, z * 0.3) * MathUtils.smoothstep(beyond - out - half, 0, 6);
  return BANK + hills - 1.15 * (1 - MathUtils.smoothstep(Math.abs(beyond - out), 0, 1.15 * half));
}
