import type { Point } from "@zmeika/client";
import { MathUtils } from "three";

/** How high a body climbs to lie on itself. */
const CLIMB = 0.4;
/** For each cell towards the head: enough to keep any layers that still meet from flickering. */
const SLOPE = 0.006;
/** Points closer than this along the body are neighbours, and not a crossing. */
const NEIGHBOURING = 1.05;
const FOLD_REACH = 0.95;

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** How much of a coil there is at the tail of a path of this length, from 0 to 1. */
export function coilOf(length: number): number {
  return 1 - MathUtils.smoothstep(length, 0.3, 1.9);
}

export function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + gap(point, path[index - 1] ?? point), 0);
}

/** What only a body that coils does: it lies across itself, folds back, and coils. Distances are from the head. */
export class Posture {
  readonly coil: number;
  readonly tail: Point;
  /** How much of it shows at a point. The land shows through the mist, so there a body thins to nothing. */
  readonly shownAt: (at: Point) => number;
  readonly #length: number;
  readonly #humps: { distance: number; height: number }[] = [];
  readonly #folds: number[] = [];

  constructor(path: readonly Point[], coil: number, shownAt: (at: Point) => number = () => 1) {
    let length = 0;
    const knots = path.map((at, index) => ({ at, distance: (length += gap(at, path[index - 1] ?? at)) }));
    this.coil = coil;
    this.shownAt = shownAt;
    this.tail = path.at(-1) ?? { x: 0, y: 0 };
    this.#length = length;
    knots.forEach(({ at, distance }, index) => {
      let nearest = 1;
      for (const later of knots)
        if (later.distance > distance + NEIGHBOURING) nearest = Math.min(nearest, gap(at, later.at));
      if (nearest < 1)
        this.#humps.push({ distance, height: CLIMB * (1 - MathUtils.smoothstep(nearest, 0.5, 1)) });
      const [before, after] = [path[index - 1] ?? at, path[index + 1] ?? at];
      if ((before.x - at.x) * (after.x - at.x) + (before.y - at.y) * (after.y - at.y) > 0)
        this.#folds.push(distance);
    });
  }

  /** The nearer the head, the higher a part lies. */
  liftAt(distance: number): number {
    let lift = 0;
    for (const hump of this.#humps) {
      const away = Math.abs(distance - hump.distance);
      lift = Math.max(lift, hump.height * (1 - MathUtils.smoothstep(away, 0.3, 1.4)));
    }
    return lift + SLOPE * (this.#length - distance);
  }

  /** A share of the usual radius. It closes where the body turns right back, which rounds the fold. */
  girthAt(distance: number): number {
    let nearest = FOLD_REACH;
    for (const fold of this.#folds) nearest = Math.min(nearest, Math.abs(distance - fold));
    return Math.sqrt(1 - (1 - nearest / FOLD_REACH) ** 2);
  }
}
