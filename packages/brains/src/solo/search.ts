import { scramble } from "../scramble.ts";
import { type Cycle, cycleThrough, isLinked } from "./cycle.ts";
import { arrivals, movesToApple, reachesTail, remoteness } from "./floods.ts";
import type { Trail } from "./trail.ts";

/** Once a route is found, this many routes of the same length are tried, to end nearer to the next apple. */
const TRIES_AT_A_NEW_LENGTH = 6;
/**
 * A search may take this many steps for each move of the route. A stuck search does better to restart in another
 * style.
 */
const STEPS_A_MOVE = 8;

/** A snake that has just eaten is safe if it lies on a Hamiltonian cycle, or on any loop back to its tail. */
export type Proof = "cycle" | "loop";

/** A route is a path to the apple after which the snake is safe. */
export interface Route {
  readonly cells: readonly number[];
  /** This cycle contains the body as it will lie when the snake eats. */
  readonly cycle: Cycle | undefined;
  /** Measures how far away the next apple is likely to be. It breaks ties between routes of equal length. */
  readonly remoteness: number;
}

/** Holds the state of one depth-first search for a route. */
interface Descent {
  readonly eatsOn: number;
  readonly toApple: Int16Array;
  /** This seed decides which moves are tried first. */
  readonly style: number;
  /** These pairs of a step and a move number have been tried, and are not tried again. */
  readonly tried: Set<number>;
}

/** Finds short routes by iterative deepening. Each tick tries different routes, so the best route keeps improving. */
export class RouteSearch {
  readonly #trail: Trail;
  readonly #apple: number;
  readonly #proof: Proof;
  readonly #isOutOfTime: (() => boolean) | undefined;
  #until = 0;

  constructor(trail: Trail, apple: number, proof: Proof, isOutOfTime?: () => boolean) {
    this.#trail = trail;
    this.#apple = apple;
    this.#proof = proof;
    this.#isOutOfTime = isOutOfTime;
  }

  /** Returns these cells as a route if they lead safely to the apple. */
  check(cells: readonly number[], cycle?: Cycle): Route | undefined {
    return cells.at(-1) === this.#apple ? this.#trail.after(cells, () => this.#prove(cycle)) : undefined;
  }

  /** Returns the best route that is found within `work`. The result is never worse than `inHand`. */
  improve(inHand: Route | undefined, work: number, cycle?: Cycle): Route | undefined {
    const trail = this.#trail;
    this.#until = trail.work + work;
    const soonest = arrivals(trail, 1)[this.#apple] ?? 0;
    // On a chessboard, every move changes the colour of the head's cell. So route lengths differ by an even number.
    const least = soonest + ((soonest + this.#apple + trail.head) % 2);
    let best = inHand;
    let style = trail.seed;
    for (let detour = 0; least + detour <= (best?.cells.length ?? trail.area); detour = 2 * detour + 2) {
      const eatsOn = least + detour;
      const toApple = movesToApple(trail, this.#apple, eatsOn);
      for (let tries = 0; tries < (best === inHand ? 1 : TRIES_AT_A_NEW_LENGTH); tries++) {
        const descent = { eatsOn, toApple, style: scramble(style++), tried: new Set<number>() };
        const route = this.#descend(descent, best?.cycle ?? cycle);
        if (route && (!best || isBetter(route, best))) best = route;
        if (trail.work > this.#until || this.#isOutOfTime?.()) return best;
      }
    }
    return best;
  }

  #descend(descent: Descent, former: Cycle | undefined): Route | undefined {
    const trail = this.#trail;
    const { eatsOn, tried } = descent;
    const { head, moves } = trail;
    if (head === this.#apple) return this.#prove(former);

    // The cells that will still be body when the snake eats must lie on a cycle. This rules out most bad routes
    // early.
    let cycle = former;
    if (this.#proof === "cycle" && trail.cells.length > eatsOn) {
      const isKept = moves > 0 && former && isLinked(trail, former, trail.cells.at(-2) ?? 0, head);
      cycle = isKept ? former : cycleThrough(trail, eatsOn, former);
      if (!cycle) return undefined;
    }
    for (const cell of this.#ranked(descent)) {
      const step = (moves * trail.opensOn.length + head) * 4 + trail.steps.indexOf(cell - head);
      if (tried.has(step) || tried.size > STEPS_A_MOVE * eatsOn || trail.work > this.#until) continue;
      tried.add(step);
      trail.advance(cell);
      const route = this.#descend(descent, cycle);
      trail.retreat();
      if (route) return route;
    }
    return undefined;
  }

  /**
   * Lists the next cells from which the apple can be reached in time. Cells beside the body or a wall come first,
   * because they keep the free area in one piece.
   */
  #ranked({ eatsOn, toApple, style }: Descent): number[] {
    const trail = this.#trail;
    const hugging = scramble(style);
    const appeal = (cell: number): number =>
      hugging * trail.closedAround(cell) + scramble(style * 512 + cell - trail.head);
    return trail
      .exits()
      .filter((cell) => trail.moves + (toApple[cell] ?? 0) < eatsOn)
      .sort((a, b) => appeal(b) - appeal(a));
  }

  #prove(former: Cycle | undefined): Route | undefined {
    const trail = this.#trail;
    const cycle = this.#proof === "cycle" ? cycleThrough(trail, trail.moves, former) : undefined;
    const isSafe = this.#proof === "cycle" ? cycle !== undefined : reachesTail(trail, trail.moves);
    if (!isSafe) return undefined;
    return { cells: trail.cells.slice(trail.length), cycle, remoteness: remoteness(trail, trail.moves) };
  }
}

function isBetter(route: Route, other: Route): boolean {
  return (route.cells.length - other.cells.length || route.remoteness - other.remoteness) < 0;
}
