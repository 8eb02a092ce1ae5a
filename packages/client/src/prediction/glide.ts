import { type Cell, sameCell } from "@zmeika/rules";
import type { Point } from "./frame.ts";

export function between(from: Point, to: Point, progress: number): Point {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** Returns the path of a snake that is `progress` of the way through the move from `before` to `after`. */
export function glide(before: readonly Cell[], after: readonly Cell[], progress: number): Point[] {
  const [head, neck] = after;
  const oldTail = before.at(-1);
  const tail = after.at(-1);
  if (!head || !neck || !oldTail || !tail) return [...after];
  const points = [between(neck, head, progress), ...after.slice(1), between(oldTail, tail, progress)];
  return points.filter((point, index) => !sameCell(point, points[index - 1]));
}
