import { DEEPEST, NEVER, NOWHERE } from "./board.ts";
import type { Situation } from "./situation.ts";

/**
 * A path past hunters may be `LONGEST_DETOUR` moves longer than the shortest path. It must stay safe for `GETAWAY`
 * moves after the apple.
 */
const LONGEST_DETOUR = 30;
const GETAWAY = 12;

export interface Way {
  readonly first: number;
  /** The move on which the snake eats the apple. */
  readonly moves: number;
}

/**
 * Finds the quickest path that eats the apple and then escapes the hunters, by simulating their moves. Such a path
 * often lures the hunters aside first, which takes more moves than the main search can see. Returns null if no path
 * is found within `work`.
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
