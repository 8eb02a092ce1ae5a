import type { Point } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";

const LUNGE_MS = 260;
const REACH = 0.55;

/**
 * Returns how far a strike has extended, from 0 to 1. A strike shows in its first frame, peaks early and draws back
 * slowly.
 */
export function lungeAt(ageMs: number): number {
  return ageMs < LUNGE_MS ? Math.sin(Math.PI * Math.sqrt(0.03 + (0.97 * ageMs) / LUNGE_MS)) : 0;
}

/** Returns the path with the neck stretched forward. */
export function lunging(path: readonly Point[], facing: Direction, lunge: number): readonly Point[] {
  const [head] = path;
  if (!head || lunge <= 0) return path;
  const { x, y } = STEP[facing];
  return [{ x: head.x + x * REACH * lunge, y: head.y + y * REACH * lunge }, ...path];
}
