import { type Board, earliest, FAR_FUTURE, type Runner } from "./board.ts";
import { escapeShare } from "./escape.ts";
import { Territory } from "./territory.ts";
import { WEIGHTS } from "./weights.ts";

/** A risk so small that no other move need be tried. */
const NEGLIGIBLE = 0.002;
/** How many rivals' moves are searched, unless more are upon us. The others spread as a cloud of all the cells that they could reach. */
const MOST_NEAR = 2;
const ESCAPE_TRIES = 60;

/** Thrown through the search when its budget is spent. */
export const SPENT = new Error("The search budget is spent");

export interface Budget {
  /** Counted in positions, so that a seeded match repeats exactly. */
  readonly nodes: number;
  /** A guard for live play. */
  readonly isOutOfTime?: (() => boolean) | undefined;
}

/** Estimates the chance of a crash by searching our moves against the nearby rivals' simultaneous replies. */
export class RiskSearch {
  readonly #board: Board;
  readonly #arrivals: ReadonlyMap<Runner, Int16Array>;
  readonly #territory: Territory;
  readonly #hunted: Int16Array;
  readonly #calm: Int16Array;
  readonly #wantedRoom: number;
  readonly #budget: Budget;
  #near: readonly Runner[] = [];
  #threat: Int16Array;
  #depth = 1;
  #nodes = 0;

  /** `arrivals` holds when each rival can first be on each cell, and `hunted` when any hunter can. */
  constructor(board: Board, arrivals: ReadonlyMap<Runner, Int16Array>, hunted: Int16Array, budget: Budget) {
    this.#board = board;
    this.#arrivals = arrivals;
    this.#hunted = hunted;
    this.#budget = budget;
    this.#territory = new Territory(board);
    this.#threat = this.#calm = earliest(board, []);
    this.#wantedRoom = Math.round(WEIGHTS.wantedRoom + board.me.length * WEIGHTS.wantedRoomPerCell);
  }

  setDepth(depth: number): void {
    const board = this.#board;
    const distance = ({ head }: Runner): number => board.movesBetween(head, board.me.head);
    const near = board.rivals
      .filter((rival) => distance(rival) + rival.wakesAfter <= 2 * depth + 2)
      .sort((a, b) => distance(a) - distance(b))
      .filter((rival, rank) => rank < MOST_NEAR || distance(rival) <= 4);
    if (
      depth === 1 ||
      near.length !== this.#near.length ||
      near.some((rival) => !this.#near.includes(rival))
    ) {
      this.#threat = earliest(board, [
        this.#hunted,
        ...board.rivals.filter((rival) => !near.includes(rival)).map((rival) => this.#arrivals.get(rival)),
      ]);
    }
    this.#near = near;
    this.#depth = depth;
  }

  /** The risk of entering `cell` on the coming move. Beyond depth 1 it may throw `SPENT`. */
  riskOf(cell: number): number {
    return this.#afterOurMove(cell, 1);
  }

  #ourBest(move: number): number {
    if (move > this.#depth) return this.#leaf(move - 1);
    const board = this.#board;
    const { head } = board.me;
    let least = 1;
    for (const step of this.#awayFromRivals(head)) {
      if (!board.isOpen(head + step, move)) continue;
      least = Math.min(least, this.#afterOurMove(head + step, move));
      if (least <= NEGLIGIBLE) break;
    }
    return least * WEIGHTS.farther;
  }

  /** The likeliest safe step first, since one safe step settles a position. */
  #awayFromRivals(head: number): readonly number[] {
    const board = this.#board;
    const [nearest] = this.#near;
    if (!nearest) return board.steps;
    const isAway = (step: number): boolean =>
      board.movesBetween(head + step, nearest.head) > board.movesBetween(head, nearest.head);
    return [...board.steps.filter(isAway), ...board.steps.filter((step) => !isAway(step))];
  }

  #afterOurMove(cell: number, move: number): number {
    const board = this.#board;
    board.enter(board.me, cell, move);
    try {
      const risk = this.#replies(0, move);
      if ((this.#hunted[cell] ?? FAR_FUTURE) <= move) return Math.max(risk, WEIGHTS.hunted);
      // A rival that is not searched might still get there.
      return (this.#threat[cell] ?? FAR_FUTURE) <= move ? Math.max(risk, WEIGHTS.hostility ** move) : risk;
    } finally {
      board.retreat(board.me);
    }
  }

  /** The rivals reply one after another. They keep clear of each other, but may enter the cell that we just have. */
  #replies(index: number, move: number): number {
    const board = this.#board;
    const rival = this.#near[index];
    if (!rival) return this.#ourBest(move + 1);
    const { head } = rival;
    let worst = 0;
    let sum = 0;
    let count = 0;
    for (const step of move > rival.wakesAfter ? board.steps : []) {
      const cell = head + step;
      let risk = 1;
      if (cell !== board.me.head) {
        if (!board.isOpen(cell, move)) continue;
        board.enter(rival, cell, move);
        try {
          risk = this.#replies(index + 1, move);
        } finally {
          board.retreat(rival);
        }
      }
      worst = Math.max(worst, risk);
      sum += risk;
      count++;
    }
    if (count === 0) return this.#replies(index + 1, move);
    return WEIGHTS.hostility * worst + ((1 - WEIGHTS.hostility) * sum) / count;
  }

  #leaf(move: number): number {
    this.#spend();
    const wanted = this.#wantedRoom;
    const ground = this.#territory.measure(move, this.#near, this.#threat, wanted);
    if (ground === wanted) return 0;
    const squeezed = WEIGHTS.squeeze * (1 - ground / wanted) ** WEIGHTS.squeezeCurve;
    if (this.#territory.measure(move, [], this.#calm, wanted) === wanted) return squeezed;
    const share = escapeShare(this.#board, move, ESCAPE_TRIES);
    return share === 1 ? squeezed : Math.max(squeezed, 1 - WEIGHTS.trapHope * share);
  }

  #spend(): void {
    const { nodes, isOutOfTime } = this.#budget;
    this.#nodes++;
    if (this.#depth > 1 && (this.#nodes > nodes || (this.#nodes % 32 === 0 && isOutOfTime?.()))) throw SPENT;
  }
}
