import { type Cell, movesBetween } from "@zmeika/rules";
import type { View } from "../view.ts";
import { type Board, earliest, FAR_FUTURE, type Runner } from "./board.ts";
import { Chase } from "./chase.ts";
import { WEIGHTS } from "./weights.ts";

/** The field is judged at this many points a side. */
const LATTICE = 7;

/** What a move is worth in apples: this one if we win the race, and otherwise the next. */
export class Prospects {
  readonly #view: View;
  readonly #board: Board;
  /** When the quickest rival can take the apple. */
  readonly #rivalTime: number;
  readonly #ownTime: number;
  readonly #quickest: readonly Runner[];
  /** When the first rival can be on each cell. */
  readonly #theirs: Int16Array;
  readonly #chase: Chase | null;
  #posts: { cell: Cell; share: number }[] | undefined;

  constructor(view: View, board: Board, arrivals: ReadonlyMap<Runner, Int16Array>) {
    this.#view = view;
    this.#board = board;
    this.#theirs = earliest(board, [...arrivals.values()]);
    this.#chase = view.hunters.length > 0 && view.apple ? new Chase(view, board) : null;
    const timeOf = (rival: Runner): number => arrivals.get(rival)?.[board.apple] ?? FAR_FUTURE;
    this.#rivalTime = Math.min(FAR_FUTURE, ...board.rivals.map(timeOf));
    this.#ownTime = board.arrivals(board.me.head, 0)[board.apple] ?? FAR_FUTURE;
    this.#quickest = board.rivals.filter((rival) => timeOf(rival) === this.#rivalTime);
  }

  worthOf(cell: number): number {
    const ours = this.#board.arrivals(cell, 1);
    const theirs = this.#theirs;
    let nearest = 0;
    for (let index = 0; index < ours.length; index++)
      if ((ours[index] ?? FAR_FUTURE) < (theirs[index] ?? FAR_FUTURE)) nearest++;
    return this.#race(cell, ours) + (WEIGHTS.space * nearest) / (this.#view.width * this.#view.height);
  }

  #race(cell: number, ours: Int16Array): number {
    const board = this.#board;
    const time = this.#chase?.timeToApple(cell) ?? ours[board.apple] ?? FAR_FUTURE;
    const tieChance = this.#hasRightOfWay() ? WEIGHTS.tieWithWay : WEIGHTS.tieWithoutWay;
    const chance = time < this.#rivalTime ? 1 : time === this.#rivalTime && time < FAR_FUTURE ? tieChance : 0;
    const late = Math.max(0, time - this.#ownTime);
    const detour = Math.min(WEIGHTS.haste * late, chance * 0.7) + WEIGHTS.patience * Math.min(late, 30);
    if (chance > 0) return WEIGHTS.ground + chance - detour;
    const cornered = this.#chase?.canEvade(cell) === false ? WEIGHTS.cornered : 0;
    return WEIGHTS.ground * this.#bestPost(ours) - cornered;
  }

  /** Somebody must take a tied apple, or careful snakes circle it for ever: whoever has least to lose. */
  #hasRightOfWay(): boolean {
    const { me, apple } = this.#board;
    const tied = [me, ...this.#quickest].sort((a, b) => a.id - b.id);
    const lowest = Math.min(...tied.map(({ view }) => view.score));
    const poorest = tied.filter(({ view }) => view.score === lowest);
    return poorest[(apple + (this.#view.tick >> 5)) % poorest.length] === me;
  }

  #bestPost(ours: Int16Array): number {
    const deadline = Math.min(this.#rivalTime, this.#view.width);
    const worths = (this.#posts ??= this.#surveyPosts()).map(({ cell, share }) => {
      const time = Math.min(ours[this.#board.indexOf(cell)] ?? FAR_FUTURE, 400);
      return (
        share - (WEIGHTS.tardiness * Math.max(0, time - deadline) + WEIGHTS.trek * time) / this.#view.width
      );
    });
    return Math.max(...worths);
  }

  /** For each place to wait, the share of the field to which it will be nearest when the apple has been taken. */
  #surveyPosts(): { cell: Cell; share: number }[] {
    const { width, height, apple } = this.#view;
    const points = Array.from({ length: LATTICE * LATTICE }, (_, index) => ({
      x: Math.floor((((index % LATTICE) + 0.5) * width) / LATTICE),
      y: Math.floor(((Math.floor(index / LATTICE) + 0.5) * height) / LATTICE),
    }));
    const rivals = this.#board.rivals.map((rival) => {
      const head = this.#board.cellAt(rival.head);
      if (!apple) return head;
      const reach = Math.min(1, this.#rivalTime / Math.max(1, movesBetween(head, apple)));
      const part = this.#quickest.includes(rival) ? 1 : reach * WEIGHTS.flocking;
      return { x: head.x + (apple.x - head.x) * part, y: head.y + (apple.y - head.y) * part };
    });
    const fromRivals = points.map((point) =>
      Math.min(width + height, ...rivals.map((rival) => movesBetween(rival, point))),
    );
    return points.map((cell, at) => {
      let won = 0;
      points.forEach((point, index) => {
        const lead = (fromRivals[index] ?? 0) - movesBetween(cell, point);
        won += Math.max(0, Math.min(1, 0.4 + lead / 4));
      });
      const crowding = Math.max(0, WEIGHTS.berth - (fromRivals[at] ?? 0));
      return { cell, share: won / points.length - 0.1 * crowding };
    });
  }
}
