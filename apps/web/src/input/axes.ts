import type { Direction } from "@zmeika/rules";

/** One axis must be this much stronger than the other, so that a diagonal does not flicker between two turns. */
const CLEAR_LEAD = 1.25;

/** Returns the direction of a finger or a stick, once it has moved at least `threshold`. */
export function dominantDirection(x: number, y: number, threshold: number): Direction | null {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (across >= Math.max(threshold, along * CLEAR_LEAD)) return x > 0 ? "right" : "left";
  if (along >= Math.max(threshold, across * CLEAR_LEAD)) return y > 0 ? "down" : "up";
  return null;
}
