import { type Cell, type Field, indexOf } from "./grid.ts";

export const UNREACHABLE = -1;
/** When a wall opens. */
export const NEVER = 0x7fff;

export interface DistanceField {
  /** For each cell, row by row, the move on which it is first reached, or `UNREACHABLE`. */
  readonly moves: Int16Array;
  /** How many cells are reached. */
  readonly room: number;
}

/**
 * Floods step counts over the field from `sources`, which are reached on `firstMove`.
 * `opensOn` holds for each cell the first move on which it may be entered.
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
