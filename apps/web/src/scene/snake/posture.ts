import type { Point } from "@zmeika/client";
import { type Direction, STEP } from "@zmeika/rules";
import { MathUtils } from "three";

/** A body rises this high where it crosses itself. */
const CLIMB = 0.4;
/** A body rises this much with each cell towards the head, so that overlapping layers do not flicker. */
const SLOPE = 0.006;
/** Points that are closer than this along the body are neighbours, and do not count as a crossing. */
const NEIGHBOURING = 1.05;
const FOLD_REACH = 0.95;

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Returns the size, from 0 to 1, of the coil at the tail of a path of this length. */
export function coilOf(length: number): number {
  return 1 - MathUtils.smoothstep(length, 0.3, 1.9);
}

export function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + gap(point, path[index - 1] ?? point), 0);
}

/** Shapes a body that can cross itself, fold back and coil, as in a world. Distances are measured from the head. */
export class Posture {
  readonly coil: number;
  readonly tail: Point;
  /** Returns how much of the body shows at a point. The mist is translucent, so a body in it must shrink to nothing. */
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
      const before = path[index - 1] ?? at;
      const after = path[index + 1] ?? at;
      if ((before.x - at.x) * (after.x - at.x) + (before.y - at.y) * (after.y - at.y) > 0)
        this.#folds.push(distance);
    });
  }

  /** Parts that are nearer to the head lie higher. */
  liftAt(distance: number): number {
    let lift = 0;
    for (const hump of this.#humps) {
      const away = Math.abs(distance - hump.distance);
      lift = Math.max(lift, hump.height * (1 - MathUtils.smoothstep(away, 0.3, 1.4)));
    }
    return lift + SLOPE * (this.#length - distance);
  }

  /** Returns a share of the normal radius. It falls to 0 where the body turns straight back, which rounds the fold. */
  girthAt(distance: number): number {
    let nearest = FOLD_REACH;
    for (const fold of this.#folds) nearest = Math.min(nearest, Math.abs(distance - fold));
    return Math.sqrt(1 - (1 - nearest / FOLD_REACH) ** 2);
  }
}

const LUNGE_MS = 260;
const LUNGE_REACH = 0.55;

/**
 * Returns how far a strike has extended, from 0 to 1. A strike shows in its first frame, peaks early and draws back
 * slowly.
 */
export function lungeAt(ageMs: number): number {
  return ageMs < LUNGE_MS ? Math.sin(Math.PI * Math.sqrt(0.03 + (0.97 * ageMs) / LUNGE_MS)) : 0;
}

/** Returns the path with the neck stretched forward. */
export function lunging(path: readonly Point[], facing: Direction, lunge: number): readonly Point[] {
  const [head] = path;
  if (!head || lunge <= 0) return path;
  const { x, y } = STEP[facing];
  return [{ x: head.x + x * LUNGE_REACH * lunge, y: head.y + y * LUNGE_REACH * lunge }, ...path];
}
