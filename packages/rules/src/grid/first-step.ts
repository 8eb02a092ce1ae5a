import {
  ahead,
  type Cell,
  type Direction,
  DIRECTIONS,
  type Field,
  indexOf,
  isInside,
  sameCell,
} from "./grid.ts";

/**
 * Returns the first step of a shortest path from `from` to the nearest target, avoiding cells that are not 0 in
 * `blocked`. Ties follow the order of `DIRECTIONS`. Returns null if there is no path, or if `from` is a target. A
 * distance field gives the same step, but this search visits far fewer cells on an open field.
 */
export function firstStep(
  field: Field,
  blocked: Int16Array,
  from: Cell,
  targets: readonly Cell[],
): Direction | null {
  const isOpen = (cell: Cell): boolean => isInside(field, cell) && blocked[indexOf(field, cell)] === 0;
  if (targets.length === 0 || !isOpen(from) || targets.some((target) => sameCell(target, from))) return null;
  let best = null as Direction | null;
  let fewest = Infinity;
  // A later direction must beat the best one so far. Its estimate alone usually shows that it cannot.
  for (const direction of DIRECTIONS) {
    const start = ahead(from, direction);
    const moves = isOpen(start) ? movesWithin(field, blocked, start, targets, fewest - 1) : null;
    if (moves !== null) [best, fewest] = [direction, moves];
  }
  return best;
}

/** Counts the moves to the nearest target with A*. Returns null if that takes more than `most` moves. */
function movesWithin(
  { width, height }: Field,
  blocked: Int16Array,
  start: Cell,
  targets: readonly Cell[],
  most: number,
): number | null {
  const estimate = (x: number, y: number): number => {
    let least = Infinity;
    for (const target of targets) least = Math.min(least, Math.abs(target.x - x) + Math.abs(target.y - y));
    return least;
  };
  let total = estimate(start.x, start.y);
  if (total > most) return null;
  const closed = blocked.slice();
  // Waiting cells are grouped by how much their estimated path exceeds `total`. One step adds 0, 1 or 2.
  let waiting: [number[], number[], number[]] = [[start.y * width + start.x], [], []];
  while (total <= most && waiting.some(({ length }) => length > 0)) {
    // The newest cell is taken first, so that the search runs straight towards its target.
    for (let index = waiting[0].pop(); index !== undefined; index = waiting[0].pop()) {
      if (closed[index] !== 0) continue;
      closed[index] = 1;
      const x = index % width;
      const y = (index - x) / width;
      const left = estimate(x, y);
      if (left === 0) return total;
      if (y > 0 && closed[index - width] === 0) waiting[1 + estimate(x, y - 1) - left]?.push(index - width);
      if (x < width - 1 && closed[index + 1] === 0) waiting[1 + estimate(x + 1, y) - left]?.push(index + 1);
      if (y < height - 1 && closed[index + width] === 0)
        waiting[1 + estimate(x, y + 1) - left]?.push(index + width);
      if (x > 0 && closed[index - 1] === 0) waiting[1 + estimate(x - 1, y) - left]?.push(index - 1);
    }
    waiting = [waiting[1], waiting[2], []];
    total++;
  }
  return null;
}
