import type { Board } from "./board.ts";

/** Beyond this many moves the board will have changed too much to matter. */
const LONGEST_PROOF = 120;

/**
 * Looks for an actual walk that outlasts our own body, if nobody interferes. A flood cannot tell that:
 * it counts dead ends that no one walk can all use. Returns the share of such a walk that it found.
 */
export function escapeShare(board: Board, move: number, tries: number): number {
  const { me, steps } = board;
  const wanted = Math.min(LONGEST_PROOF, me.length + 4);
  let longest = 0;
  let triesLeft = wanted + tries;

  const exits = (cell: number, time: number): number => {
    let count = 0;
    for (const step of steps) if (board.isOpen(cell + step, time)) count++;
    return count;
  };
  const walk = (done: number): boolean => {
    longest = Math.max(longest, done);
    if (done === wanted) return true;
    const time = move + done + 1;
    const from = me.head;
    // The tightest cell first wastes the least room.
    for (let wantedExits = 1; wantedExits <= 4; wantedExits++) {
      for (const step of steps) {
        if (!board.isOpen(from + step, time) || Math.max(1, exits(from + step, time + 1)) !== wantedExits)
          continue;
        if (triesLeft-- <= 0) return false;
        board.enter(me, from + step, time);
        const found = walk(done + 1);
        board.retreat(me);
        if (found) return true;
      }
    }
    return false;
  };

  walk(0);
  return longest / wanted;
}
