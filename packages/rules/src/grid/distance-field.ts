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

/** Bots spend most of their time in this search, so its queue is made only once. */
let sharedQueue = new Int32Array(0);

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
  const { length } = opensOn;
  const moves = new Int16Array(length).fill(UNREACHABLE);
  if (sharedQueue.length < length + sources.length) sharedQueue = new Int32Array(length + sources.length);
  const queue = sharedQueue;
  let room = 0;
  for (const source of sources) moves[(queue[room++] = indexOf(field, source))] = firstMove;

  for (let taken = 0; taken < room; taken++) {
    const index = queue[taken] ?? 0;
    const next = (moves[index] ?? 0) + 1;
    const x = index % width;
    if (index >= width && enters(moves, opensOn, index - width, next)) queue[room++] = index - width;
    if (x < width - 1 && enters(moves, opensOn, index + 1, next)) queue[room++] = index + 1;
    if (index + width < length && enters(moves, opensOn, index + width, next)) queue[room++] = index + width;
    if (x > 0 && enters(moves, opensOn, index - 1, next)) queue[room++] = index - 1;
  }
  return { moves, room };
}

function enters(moves: Int16Array, opensOn: Int16Array, index: number, move: number): boolean {
  if (moves[index] !== UNREACHABLE || (opensOn[index] ?? 0) > move) return false;
  moves[index] = move;
  return true;
}
