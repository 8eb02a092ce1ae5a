import { distanceField, indexOf, NEVER as WALL, UNREACHABLE } from "@zmeika/rules";
import { type Board, DEEPEST, NEVER, NOWHERE, type Runner } from "./board.ts";
import { WEIGHTS } from "./weights.ts";

export interface Way {
  readonly first: number;
  /** The move on which it takes the apple. */
  readonly moves: number;
}

/**
 * The quickest way to the apple that also gets away from the hunters, played out against their own rule. Such a way
 * often draws them aside first, which takes more moves than the search sees. Null if none is found within `work`.
 */
export function dashForApple(board: Board, me: Runner, work: number): Way | null {
  const toApple = movesToApple(board);
  const targets = board.runners.map(() => NOWHERE);
  const lastWork = board.work + work;
  let limit = toApple[me.head] ?? NEVER;

  const getsThrough = (cell: number): boolean => {
    const move = board.move + 1;
    if (board.work > lastWork || !board.isOpen(cell, move)) return false;
    if (me.ateOn === 0 && move + (toApple[cell] ?? NEVER) > limit) return false;
    targets[me.index] = cell;
    board.make(targets);
    const isAway = me.ateOn > 0 && move >= me.ateOn + WEIGHTS.getaway;
    const found = me.crashedOn === 0 && (isAway || board.steps.some((step) => getsThrough(cell + step)));
    board.unmake();
    return found;
  };
  for (
    const longest = Math.min(limit + WEIGHTS.longestDetour, DEEPEST - WEIGHTS.getaway);
    limit <= longest;
    limit += 2
  ) {
    const first = board.steps.map((step) => me.head + step).find(getsThrough);
    if (first !== undefined) return { first, moves: limit };
  }
  return null;
}

/** Round the walls alone. */
function movesToApple(board: Board): Int16Array {
  const { view } = board;
  const walls = new Int16Array(view.width * view.height);
  for (const wall of view.walls) walls[indexOf(view, wall)] = WALL;
  const { moves } = distanceField(view, walls, view.apple ? [view.apple] : []);
  const byCell = new Int16Array(board.size).fill(NEVER);
  moves.forEach((count, index) => {
    if (count !== UNREACHABLE)
      byCell[board.indexOf({ x: index % view.width, y: Math.floor(index / view.width) })] = count;
  });
  return byCell;
}
