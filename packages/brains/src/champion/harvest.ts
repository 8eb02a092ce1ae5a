import { type Board, NOWHERE, type Runner } from "./board.ts";
import type { Ground } from "./ground.ts";
import type { Stake } from "./stakes.ts";
import { WEIGHTS } from "./weights.ts";

/** For each move to an apple that nobody has a way to yet. */
const DRIFT = 0.001;

/** The worth of this apple, and of the ground as it will lie when the next appears. */
export class Harvest {
  readonly #board: Board;
  readonly #me: Runner;
  readonly #ground: Ground;
  readonly #haste: number;
  /** For each set of snakes, the worth of an apple that they reach together, and our part of it. */
  readonly #worthBySet: number[] = [0];
  readonly #partBySet: number[] = [0];
  /** The rivals that are first to the apple before any move, and on which move. */
  readonly #favourites: number;
  readonly favouritesOn: number;

  constructor(board: Board, me: Runner, stakes: readonly Stake[], ground: Ground) {
    this.#haste = board.hunters.length > 0 ? WEIGHTS.hasteWithHunters : WEIGHTS.haste;
    this.#board = board;
    this.#me = me;
    this.#ground = ground;
    for (let set = 1; set < 1 << stakes.length; set++) {
      const rivals = stakes.filter((_, index) => index !== me.index && set & (1 << index));
      const part = set & (1 << me.index) ? rivals.reduce((left, { tie }) => left * tie, 1) : 0;
      this.#partBySet.push(part);
      this.#worthBySet.push(
        part + (1 - part) * rivals.reduce((sum, { apple }) => sum + apple / rivals.length, 0),
      );
    }
    ground.spread(me.index, NOWHERE);
    this.#favourites = ground.ownersOf(board.apple);
    this.favouritesOn = ground.reachedOn(board.apple);
  }

  /** The ground must be spread. `pastHuntersOn` is the move on which we can be on the apple clear of hunters. */
  worth(pastHuntersOn: number): number {
    const board = this.#board;
    const ground = this.#ground;
    const eater = board.runners.find(({ ateOn }) => ateOn > 0);
    let takers = eater ? 1 << eater.index : ground.ownersOf(board.apple);
    let move = eater ? eater.ateOn : ground.reachedOn(board.apple);
    // Rivals that the search has left behind have been free to run for it.
    let absent = 0;
    for (const { index, busyUntil } of board.runners)
      if (busyUntil < Math.min(move, board.move)) absent |= this.#favourites & (1 << index);
    if (absent > 0 && this.favouritesOn <= move) {
      takers = this.favouritesOn < move ? absent : takers | absent;
      move = this.favouritesOn;
    }

    const groundNow = this.#groundWorth();
    if (takers === 0 || move > board.view.ticksLeft) {
      const toApple = board.apple === NOWHERE ? 0 : board.movesBetween(this.#me.head, board.apple);
      return groundNow * (WEIGHTS.groundNow + WEIGHTS.groundNext) - DRIFT * toApple;
    }
    const part = this.#partBySet[takers] ?? 0;
    const wait = eater ? move : Math.max(move, Math.min(pastHuntersOn, move + WEIGHTS.barred));
    const apple =
      (this.#worthBySet[takers] ?? 0) * (eater ? 1 : WEIGHTS.unsure) +
      (part * this.#haste) / (1 + wait / WEIGHTS.hasteMoves);
    if (!eater && move > board.move + 1 && board.runners.length > 1) {
      const own = 1 << this.#me.index;
      ground.spread(31 - Math.clz32(part >= 0.5 ? own : takers & ~own), board.apple);
    }
    return apple + groundNow * WEIGHTS.groundNow + this.#groundWorth() * WEIGHTS.groundNext;
  }

  #groundWorth(): number {
    const { cells, total } = this.#ground;
    let worth = 0;
    for (let set = 1; set < this.#worthBySet.length; set++)
      worth += (cells[set] ?? 0) * (this.#worthBySet[set] ?? 0);
    return worth / total;
  }
}
