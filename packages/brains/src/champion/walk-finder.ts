import { type Board, NEVER, type BoardSnake } from "./board.ts";

/** After this many moves, the board will have changed too much for a longer walk to matter. */
const LONGEST_WALK = 120;
const SPARE_TRIES = 40;
const A_WHILE = 24;

/** Checks whether a snake can keep moving if no other snake interferes. */
export class WalkFinder {
  readonly #board: Board;
  #triesLeft = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /**
   * Looks for a walk that is longer than the snake's body or lasts to the end of the match, and returns the share
   * of that length that it found. A flood is not enough, because a flood counts all dead ends together and cannot
   * wait for a tail to move.
   */
  shareOfWalk({ head, length, busyUntil }: BoardSnake): number {
    const wanted = Math.min(LONGEST_WALK, length + 2, this.#board.view.ticksLeft - busyUntil);
    if (wanted <= 0) return 1;
    const tries = (this.#triesLeft = wanted + SPARE_TRIES);
    const longest = this.#longestFrom(head, busyUntil + 1, wanted, length);
    this.#board.work += 4 * (tries - this.#triesLeft);
    return longest / wanted;
  }

  /** Checks whether the snake can keep moving for a while after it enters `cell`. */
  leadsOn({ length, busyUntil }: BoardSnake, cell: number): boolean {
    const { freeOn } = this.#board;
    const wanted = Math.min(length + 2, A_WHILE);
    const held = freeOn[cell] ?? 0;
    this.#triesLeft = 2 * wanted;
    freeOn[cell] = busyUntil + 1 + length;
    const longest = this.#longestFrom(cell, busyUntil + 2, wanted, length);
    freeOn[cell] = held;
    return longest === wanted;
  }

  #longestFrom(from: number, move: number, wanted: number, length: number): number {
    if (wanted === 0) return 0;
    const { freeOn, steps } = this.#board;
    // Each direction takes two bits. The cell with the fewest exits is tried first, because that wastes the least
    // room.
    let exitsByStep = 0;
    for (let side = 0; side < 4; side++) {
      const cell = from + (steps[side] ?? 0);
      if ((freeOn[cell] ?? NEVER) <= move)
        exitsByStep |= Math.max(1, this.#exitsOf(cell, move + 1)) << (2 * side);
    }
    let longest = 0;
    for (let exits = 1; exits <= 3; exits++) {
      for (let side = 0; side < 4; side++) {
        if (((exitsByStep >> (2 * side)) & 3) !== exits) continue;
        if (longest === wanted || this.#triesLeft-- <= 0) return longest;
        const cell = from + (steps[side] ?? 0);
        const held = freeOn[cell] ?? 0;
        freeOn[cell] = move + length;
        longest = Math.max(longest, 1 + this.#longestFrom(cell, move + 1, wanted - 1, length));
        freeOn[cell] = held;
      }
    }
    return longest;
  }

  #exitsOf(cell: number, move: number): number {
    let count = 0;
    for (const step of this.#board.steps) if (this.#board.isOpen(cell + step, move)) count++;
    return Math.min(3, count);
  }
}
