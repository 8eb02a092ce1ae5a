import {
  ahead,
  type Cell,
  type Direction,
  DIRECTIONS,
  type DistanceField,
  distanceField,
  indexOf,
  type Match,
  movesBetween,
  NEVER,
  OPPOSITE,
  UNREACHABLE,
} from "@zmeika/rules";
import { Board, type BoardSnake, NOWHERE } from "../champion/board.ts";
import { WalkFinder } from "../champion/walk-finder.ts";
import { openingMoves, ownSnake, rivalsOf } from "../survey.ts";
import { type View, viewOf } from "../view.ts";

/** A path to the apple has at most this many moves, so that it fits a `Board` together with the way out. */
export const FURTHEST = 100;
/** A path looks this many moves ahead, or further among hunters. */
const DEPTH = { calm: 8, hunted: 14 };
/** A path goes on for this many moves after the apple, or more among hunters. */
const WAY_OUT = { calm: 3, hunted: 8 };
/** The search for a walk can miss one, so a path is given a few moves to find it. */
const GRACE = 3;
/** The search for a path gives up after this many moves that led nowhere. */
const SPARE_TRIES = 250;
/** A snake that is this near to a hunter flees before it thinks of the apple. */
const FEAR = 5;
/** A snake cannot use every cell of its room, so it needs this many for each cell of its length. */
const ROOM_A_CELL = 2;
/** A disconnected rival is taken to stand still for longer than any path. */
const AWAY_TICKS = 250;

export interface Demand {
  /** For this many moves, the path keeps off every cell that a rival could reach in time. */
  readonly caution: number;
  /** The path eats the apple within this many moves. */
  readonly eatBy?: number;
}

/** Finds the paths that one player could see in one position. It knows no later move, and no later apple. */
export class Outlook {
  readonly moves: readonly Direction[];
  /** The first move on which any rival can eat the apple. */
  readonly rivalsEatOn: number;
  readonly #view: View;
  readonly #board: Board;
  readonly #me: BoardSnake;
  readonly #walks: WalkFinder;
  readonly #opensOn: Int16Array;
  readonly #rivalsReach: readonly Int16Array[];
  readonly #toApple: Int16Array | null;
  #triesLeft = 0;

  /** The snake in this seat must be about to move. Hunters that cannot matter within `reach` moves are left out. */
  constructor(match: Match, seat: number, reach = 0) {
    const seen = viewOf(match, seat);
    const { body, heading } = ownSnake(seen);
    const present = match.snakes.filter(({ left }) => !left);
    const view = {
      ...seen,
      snakes: seen.snakes.map((snake, at) =>
        present[at]?.away ? { ...snake, pausedFor: AWAY_TICKS } : snake,
      ),
      hunters: seen.hunters.filter(
        (hunter) => movesBetween(hunter, body[0] ?? hunter) <= 2 * (reach + DEPTH.hunted),
      ),
    };
    this.#view = view;
    this.#board = new Board(view);
    const me = this.#board.runners.find((runner) => runner.view.id === view.you);
    if (!me) throw new Error("The snake to review is not on the board");
    this.#me = me;
    this.#walks = new WalkFinder(this.#board);
    this.moves = [heading, ...DIRECTIONS.filter((turn) => turn !== heading && turn !== OPPOSITE[heading])];
    // Hunters move, so they must not count as walls.
    const opensOn = (this.#opensOn = openingMoves({ ...view, hunters: [] }));
    this.#rivalsReach = rivalsOf(view).map(
      (rival) => distanceField(view, opensOn, rival.body.slice(0, 1), rival.pausedFor).moves,
    );
    const { apple } = view;
    this.rivalsEatOn = apple ? this.#rivalsReachOn(apple) : NEVER;
    this.#toApple =
      apple && distanceField(view, match.map?.opensOn ?? new Int16Array(opensOn.length), [apple]).moves;
  }

  /** Counts the moves to the apple around the bodies, if the first move is `first`. */
  movesToApple(first: Direction): number {
    const view = this.#view;
    if (!view.apple || !this.#board.isOpen(this.#step(first), 1)) return NEVER;
    return orNever(this.#reachAfter(first).moves[indexOf(view, view.apple)]);
  }

  /** Returns the share of the room that the snake needs which rivals could take from it, after an open `first` move. */
  crowding(first: Direction): number {
    const { moves, room } = this.#reachAfter(first);
    const own = moves.filter(
      (move, at) => move !== UNREACHABLE && this.#rivalsReach.every((rival) => orNever(rival[at]) > move),
    );
    const needed = Math.min(room, this.#view.ticksLeft, ROOM_A_CELL * this.#me.length);
    return Math.max(0, 1 - own.length / needed);
  }

  /** Finds a path that begins with `first`, avoids the hunters, and leaves the snake room to go on. */
  pathFrom(first: Direction, demand: Demand): Cell[] | null {
    this.#triesLeft = SPARE_TRIES + (demand.eatBy ?? 0);
    return this.#enter(this.#step(first), demand);
  }

  #enter(target: number, demand: Demand): Cell[] | null {
    const board = this.#board;
    const me = this.#me;
    const move = board.move + 1;
    if (!board.isOpen(target, move)) return null;
    const cell = this.#cellAt(target);
    if (move <= demand.caution && this.#isContested(cell, move)) return null;
    if (demand.eatBy && me.ateOn === 0 && move + this.#movesLeft(cell) > demand.eatBy) return null;
    if (this.#triesLeft-- <= 0) return null;
    board.make(board.runners.map((runner) => (runner === me ? target : NOWHERE)));
    const rest = me.crashedOn > 0 ? null : this.#goOn(demand);
    board.unmake();
    return rest && [cell, ...rest];
  }

  #goOn(demand: Demand): Cell[] | null {
    const board = this.#board;
    const me = this.#me;
    const mood = board.hunters.length > 0 ? "hunted" : "calm";
    if (board.move >= this.#view.ticksLeft) return demand.eatBy && me.ateOn === 0 ? null : [];
    if (board.move >= GRACE && this.#walks.shareOfWalk(me) < 1) return null;
    const end = demand.eatBy ? (me.ateOn || Infinity) + WAY_OUT[mood] : DEPTH[mood];
    if (board.move >= end) return [];
    const exits = board.exitsOf(me).map((exit) => ({ exit, cost: this.#costOf(exit, demand) }));
    for (const { exit } of exits.sort((a, b) => a.cost - b.cost)) {
      const path = this.#enter(exit, demand);
      if (path) return path;
    }
    return null;
  }

  /** A path prefers the way to the apple, and then straight lines, which are easier to read. */
  #costOf(exit: number, { eatBy }: Demand): number {
    const board = this.#board;
    const { head, trail, end, ateOn } = this.#me;
    const turn = exit - head === head - (trail[end - 1] ?? head) ? 0 : 0.5;
    const danger = Math.max(0, ...board.hunters.map(({ cell }) => FEAR - board.movesBetween(cell, exit)));
    if (ateOn > 0) return danger + turn;
    return this.#movesLeft(this.#cellAt(exit)) + (eatBy ? danger / 8 : 3 * danger) + turn;
  }

  #isContested(cell: Cell, move: number): boolean {
    // A rival that eats on its next move leaves each of its cells one move later.
    const mayBeTail = (this.#opensOn[indexOf(this.#view, cell)] ?? 0) > move;
    return mayBeTail || this.#rivalsReachOn(cell) <= move;
  }

  #rivalsReachOn(cell: Cell): number {
    return Math.min(NEVER, ...this.#rivalsReach.map((moves) => orNever(moves[indexOf(this.#view, cell)])));
  }

  #reachAfter(first: Direction): DistanceField {
    return distanceField(this.#view, this.#opensOn, [this.#cellAt(this.#step(first))], 1);
  }

  #movesLeft(cell: Cell): number {
    return orNever(this.#toApple?.[indexOf(this.#view, cell)]);
  }

  #step(direction: Direction): number {
    return this.#board.indexOf(ahead(this.#cellAt(this.#me.head), direction));
  }

  #cellAt(index: number): Cell {
    const { stride } = this.#board;
    return { x: (index % stride) - 1, y: Math.floor(index / stride) - 1 };
  }
}

function orNever(moves: number | undefined): number {
  return moves === undefined || moves === UNREACHABLE ? NEVER : moves;
}
