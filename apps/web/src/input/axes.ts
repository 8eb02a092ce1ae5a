import type { Direction } from "@zmeika/rules";

/** How much stronger one axis must be than the other, so that a diagonal does not flicker between two turns. */
const CLEAR_LEAD = 1.25;

/** The way a finger or a stick has moved, once it has moved at least `threshold`. */
export function dominantDirection(x: number, y: number, threshold: number): Direction | null {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (across >= Math.max(threshold, along * CLEAR_LEAD)) return x > 0 ? "right" : "left";
  if (along >= Math.max(threshold, across * CLEAR_LEAD)) return y > 0 ? "down" : "up";
  return null;
}
