import { DEEPEST, NEVER, NOWHERE } from "./board.ts";
import type { Situation } from "./situation.ts";

/** A way past hunters is at most so many moves longer than the shortest, and stays clear for so many after it. */
const LONGEST_DETOUR = 30;
const GETAWAY = 12;

export interface Way {
  readonly first: number;
  /** The move on which it takes the apple. */
  readonly moves: number;
}

/**
 * The quickest way to the apple that also gets away from the hunters, played out against their own rule. Such a way
 * often draws them aside first, which takes more moves than the search sees. Null if none is found within `work`.
 */
export function dashForApple({ board, me, toApple }: Situation, work: number): Way | null {
  const targets = board.runners.map(() => NOWHERE);
  const lastWork = board.work + work;
  let limit = toApple[me.head] ?? NEVER;

  const getsThrough = (cell: number): boolean => {
    const move = board.move + 1;
    if (board.work > lastWork || !board.isOpen(cell, move)) return false;
    if (me.ateOn === 0 && move + (toApple[cell] ?? NEVER) > limit) return false;
    targets[me.index] = cell;
    board.make(targets);
    const isAway = me.ateOn > 0 && move >= me.ateOn + GETAWAY;
    const found = me.crashedOn === 0 && (isAway || board.steps.some((step) => getsThrough(cell + step)));
    board.unmake();
    return found;
  };
  for (const longest = Math.min(limit + LONGEST_DETOUR, DEEPEST - GETAWAY); limit <= longest; limit += 2) {
    const first = board.steps.map((step) => me.head + step).find(getsThrough);
    if (first !== undefined) return { first, moves: limit };
  }
  return null;
}
