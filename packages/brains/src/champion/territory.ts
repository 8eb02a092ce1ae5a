import { type Board, FAR_FUTURE, neighbour, type Runner } from "./board.ts";

/** Measures the ground that we reach before any rival can. It reuses its arrays, since every leaf calls it. */
export class Territory {
  readonly #board: Board;
  readonly #claimedIn: Uint16Array;
  readonly #ours: Uint16Array;
  readonly #theirs: Uint16Array;
  #round = 0;

  constructor(board: Board) {
    this.#board = board;
    this.#claimedIn = new Uint16Array(board.size);
    this.#ours = new Uint16Array(board.size);
    this.#theirs = new Uint16Array(board.size);
  }

  /**
   * Floods from our head and the `near` rivals' after `move`, and counts our cells up to `enough`.
   * `threat` holds when anything else can first be on each cell. A tie is theirs, since it is a crash.
   */
  measure(move: number, near: readonly Runner[], threat: Int16Array, enough: number): number {
    const board = this.#board;
    const { freeOn, stride } = board;
    const claimedIn = this.#claimedIn;
    const ours = this.#ours;
    const theirs = this.#theirs;
    const round = ++this.#round;
    let ourRead = 0;
    let ourEnd = 0;
    let theirRead = 0;
    let theirEnd = 0;
    ours[ourEnd++] = board.me.head;

    for (let time = move + 1; ourRead < ourEnd && ourEnd <= enough; time++) {
      for (const rival of near)
        if (Math.max(move, rival.wakesAfter) + 1 === time) theirs[theirEnd++] = rival.head;
      for (const layerEnd = theirEnd; theirRead < layerEnd; theirRead++) {
        for (let side = 0; side < 4; side++) {
          const cell = neighbour(theirs[theirRead] ?? 0, side, stride);
          if (claimedIn[cell] === round || (freeOn[cell] ?? FAR_FUTURE) > time) continue;
          claimedIn[cell] = round;
          theirs[theirEnd++] = cell;
        }
      }
      for (const layerEnd = ourEnd; ourRead < layerEnd; ourRead++) {
        for (let side = 0; side < 4; side++) {
          const cell = neighbour(ours[ourRead] ?? 0, side, stride);
          if (claimedIn[cell] === round || (threat[cell] ?? 0) <= time || (freeOn[cell] ?? FAR_FUTURE) > time)
            continue;
          claimedIn[cell] = round;
          ours[ourEnd++] = cell;
        }
      }
    }
    return Math.min(enough, ourEnd - 1);
  }
}
