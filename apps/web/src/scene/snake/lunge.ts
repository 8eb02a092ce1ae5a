import type { Point } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";

const LUNGE_MS = 260;
const REACH = 0.55;

/** How far out a strike is, from 0 to 1. It shows from its first frame, peaks early and draws back slowly. */
export function lungeAt(ageMs: number): number {
  return ageMs < LUNGE_MS ? Math.sin(Math.PI * Math.sqrt(0.03 + (0.97 * ageMs) / LUNGE_MS)) : 0;
}

/** The path with its neck stretched out. */
export function lunging(path: readonly Point[], facing: Direction, lunge: number): readonly Point[] {
  const [head] = path;
  if (!head || lunge <= 0) return path;
  const { x, y } = STEP[facing];
  return [{ x: head.x + x * REACH * lunge, y: head.y + y * REACH * lunge }, ...path];
}
