import { type Cell, type Field, indexOf } from "./grid.ts";

export const UNREACHABLE = -1;
/** A move number that is never reached. A wall "opens" on this move. */
export const NEVER = 0x7fff;

export interface DistanceField {
  /** For each cell, row by row, this holds the move on which the cell is first reached, or `UNREACHABLE`. */
  readonly moves: Int16Array;
  /** The number of cells that can be reached. */
  readonly room: number;
}

/**
 * Counts the moves from `sources` to every cell with a breadth-first search. The sources are reached on
 * `firstMove`. For each cell, `opensOn` holds the first move on which the cell may be entered.
 */
export function distanceField(
  field: Field,
  opensOn: Int16Array,
  sources: readonly Cell[],
  firstMove = 0,
): DistanceField {
  const { width } = field;
  const moves = new Int16Array(opensOn.length).fill(UNREACHABLE);
  const queue = sources.map((source) => indexOf(field, source));
  for (const index of queue) moves[index] = firstMove;

  const enter = (index: number, move: number): void => {
    if (moves[index] !== UNREACHABLE || (opensOn[index] ?? 0) > move) return;
    moves[index] = move;
    queue.push(index);
  };
  for (const index of queue) {
    const next = (moves[index] ?? 0) + 1;
    const x = index % width;
    if (index >= width) enter(index - width, next);
    if (x < width - 1) enter(index + 1, next);
    if (index + width < moves.length) enter(index + width, next);
    if (x > 0) enter(index - 1, next);
  }
  return { moves, room: queue.length };
}
