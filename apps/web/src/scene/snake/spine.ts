import type { Point } from "@zmeika/client";

/** The path is averaged over this many cells in each direction. This makes a bend wider than the body. */
const ROUNDING = 0.6;
/** This replaces a window of zero width at the two ends, to avoid dividing by zero. */
const NARROWEST = 1e-4;

/** A joint is a point on a spine, with the unit direction towards the tail at that point. */
export interface Joint {
  x: number;
  y: number;
  alongX: number;
  alongY: number;
}

/** A knot is a corner of the path, with its distance from the head and the integral of the position up to it. */
interface Knot {
  x: number;
  y: number;
  distance: number;
  sumX: number;
  sumY: number;
}

function isBetween(from: Point, at: Point, to: Point): boolean {
  const isInLine = (from.x === at.x && at.x === to.x) || (from.y === at.y && at.y === to.y);
  return isInLine && (at.x - from.x) * (to.x - at.x) + (at.y - from.y) * (to.y - at.y) > 0;
}

const newKnot = (): Knot => ({ x: 0, y: 0, distance: 0, sumX: 0, sumY: 0 });

/**
 * A spine is a snake's path with rounded bends. Each point is a moving average of the path around it. The window
 * shrinks to zero at both ends, so the ends stay in position and a new corner is rounded gradually as the head
 * leaves it.
 */
export class Spine {
  readonly #knots: Knot[] = [];
  readonly #from = newKnot();
  readonly #to = newKnot();
  #count = 0;
  #cursor = 0;

  /** The length is in cells, measured along the path before rounding. */
  get length(): number {
    return this.#knots[this.#count - 1]?.distance ?? 0;
  }

  follow(path: readonly Point[]): void {
    this.#count = this.#cursor = 0;
    let before: Knot | undefined;
    for (let index = 0; index < path.length; index++) {
      const last = index > 0 ? path[index - 1] : undefined;
      const here = path[index];
      const next = path[index + 1];
      if (!here || (last && next && isBetween(last, here, next))) continue;
      const { x, y } = here;
      const knot = (this.#knots[this.#count++] ??= newKnot());
      const step = before ? Math.sqrt((x - before.x) ** 2 + (y - before.y) ** 2) : 0;
      knot.x = x;
      knot.y = y;
      knot.distance = before ? before.distance + step : 0;
      knot.sumX = before ? before.sumX + (step * (before.x + x)) / 2 : 0;
      knot.sumY = before ? before.sumY + (step * (before.y + y)) / 2 : 0;
      before = knot;
    }
  }

  /** Writes the point at `distance` into `joint`. Each call takes constant time if the distances come in order. */
  sample(distance: number, joint: Joint): Joint {
    const reach = Math.max(NARROWEST, Math.min(ROUNDING, distance, this.length - distance));
    const from = this.#read(distance - reach, this.#from);
    const to = this.#read(distance + reach, this.#to);
    joint.x = (to.sumX - from.sumX) / (2 * reach);
    joint.y = (to.sumY - from.sumY) / (2 * reach);
    const chord = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    joint.alongX = chord > 0 ? (to.x - from.x) / chord : 1;
    joint.alongY = chord > 0 ? (to.y - from.y) / chord : 0;
    return joint;
  }

  /** Returns how far the spine runs straight from here. The result is 0 or less inside a bend. */
  straightFrom(distance: number): number {
    this.#read(distance, this.#from);
    const [start = 0, end = 0] = [
      this.#knots[this.#cursor]?.distance,
      this.#knots[this.#cursor + 1]?.distance,
    ];
    return distance - start < ROUNDING ? 0 : end - ROUNDING - distance;
  }

  /** Beyond either end, the path continues in a straight line. */
  #read(distance: number, into: Knot): Knot {
    const knots = this.#knots;
    let index = this.#cursor;
    while (index > 0 && distance < (knots[index]?.distance ?? 0)) index--;
    while (index < this.#count - 2 && distance > (knots[index + 1]?.distance ?? 0)) index++;
    this.#cursor = index;

    const start = knots[index] ?? into;
    const end = knots[Math.min(index + 1, this.#count - 1)] ?? start;
    const past = distance - start.distance;
    const share = end.distance > start.distance ? past / (end.distance - start.distance) : 0;
    into.x = start.x + (end.x - start.x) * share;
    into.y = start.y + (end.y - start.y) * share;
    into.sumX = start.sumX + (past * (start.x + into.x)) / 2;
    into.sumY = start.sumY + (past * (start.y + into.y)) / 2;
    return into;
  }
}
