import { scramble } from "../scramble.ts";
import { type Cycle, cycleThrough, isLinked } from "./cycle.ts";
import { arrivals, movesToApple, reachesTail, remoteness } from "./floods.ts";
import type { Trail } from "./trail.ts";

/** Once a route is found, others as short are tried for a nearer next apple. */
const TRIES_AT_A_NEW_LENGTH = 6;
/** For each move of the route. A search that is stuck does better to begin again in another style. */
const STEPS_A_MOVE = 8;

/** What must lie ahead of a snake on the apple: a Hamiltonian cycle, or any loop back to its tail. */
export type Proof = "cycle" | "loop";

/** A way to the apple, after which the snake is safe. */
export interface Route {
  readonly cells: readonly number[];
  /** Contains the body as it will lie on the apple. */
  readonly cycle: Cycle | undefined;
  /** Of the next apple. It parts routes of equal length. */
  readonly remoteness: number;
}

/** One depth-first search for a route. */
interface Descent {
  readonly eatsOn: number;
  readonly toApple: Int16Array;
  /** Decides which moves are tried first. */
  readonly style: number;
  /** The steps tried, each with its move, which are not tried again. */
  readonly tried: Set<number>;
}

/** Finds short routes by iterative deepening. Each tick tries other ones, so a route improves from tick to tick. */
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

  /** These cells as a route, if they are one. */
  check(cells: readonly number[], cycle?: Cycle): Route | undefined {
    return cells.at(-1) === this.#apple ? this.#trail.after(cells, () => this.#prove(cycle)) : undefined;
  }

  /** The best route that so much work finds. It is never worse than the one in hand. */
  improve(inHand: Route | undefined, work: number, cycle?: Cycle): Route | undefined {
    const trail = this.#trail;
    this.#until = trail.work + work;
    const soonest = arrivals(trail, 1)[this.#apple] ?? 0;
    // Every move changes the colour of the head's cell, so routes differ by an even number of moves.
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

    // What will still be body on the apple must lie on a cycle already, which rules most bad routes out early.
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

  /** The next cells from which the apple is still in time. Hugging the body and the walls keeps free ground whole. */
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
