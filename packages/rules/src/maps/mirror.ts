import { type Cell, centreOf, type Field } from "../grid/grid.ts";

/** A mirror keeps the start fair for two or for four seats. */
export const MIRRORS = ["off", "two", "four"] as const;
export type Mirror = (typeof MIRRORS)[number];

/**
 * Returns a cell and its mirror images. The start cells lie around the centre cell, so the first line of an even side
 * has no image. That line is painted with the line beside it, so that it gives no seat an extra path.
 */
export function imagesOf(field: Field, cell: Cell, mirror: Mirror): Cell[] {
  if (mirror === "off") return [cell];
  const centre = centreOf(field);
  const xs = pairOf(cell.x, centre.x, field.width);
  const ys = pairOf(cell.y, centre.y, field.height);
  const cross = (columns: readonly number[], rows: readonly number[]): Cell[] =>
    columns.flatMap((x) => rows.map((y) => ({ x, y })));
  return mirror === "four" ? cross(xs.flat(), ys.flat()) : [...cross(xs[0], ys[0]), ...cross(xs[1], ys[1])];
}

function pairOf(at: number, centre: number, side: number): [number[], number[]] {
  const isEven = side % 2 === 0;
  const withSpare = (line: number): number[] => (isEven && line === 1 ? [0, 1] : [line]);
  const own = isEven ? Math.max(1, at) : at;
  return [withSpare(own), withSpare(2 * centre - own)];
}
