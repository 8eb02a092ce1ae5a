import type { Direction } from "@zmeika/rules";
import { ownSnake } from "../survey.ts";
import type { View } from "../view.ts";
import { type Cycle, cycleThrough, lap } from "./cycle.ts";
import { reachesTail } from "./floods.ts";
import { RouteSearch } from "./search.ts";
import { Trail } from "./trail.ts";
import { wander } from "./wander.ts";

/** A snake of up to this length takes the shortest safe path on any field. */
const SHORT_LENGTH = 30;
/** Filling a field takes somewhat more moves than this times the square of its free cells. */
const FILLING_PACE = 1 / 14;
/** A tick may use this much work to find a route, or to improve one. Finding takes about 3 ms. */
const WORK_TO_FIND = 100_000;
const WORK_TO_IMPROVE = 20_000;

/** A lone snake keeps its plan between ticks. The plan is checked again against each new view. */
export interface SoloPlan {
  /** The tick on which the first of `cells` was chosen. */
  tick: number;
  cells: readonly number[];
  /** This cycle contains the body as it will lie at the end of `cells`. */
  cycle: Cycle | undefined;
}

type Course = Pick<SoloPlan, "cells" | "cycle">;

export function noPlan(): SoloPlan {
  return { tick: 0, cells: [], cycle: undefined };
}

/** Chooses the move of a snake that has no rivals and no hunters, and updates `plan`. */
export function playAlone(view: View, plan = noPlan(), isOutOfTime?: () => boolean): Direction {
  const { body, heading, pausedFor } = ownSnake(view);
  if (body.length === 0 || pausedFor > 0) return heading;
  const trail = new Trail(view);
  const apple = view.apple ? trail.numberOf(view.apple) : undefined;
  const rest = { cells: plan.cells.slice(view.tick - plan.tick), cycle: plan.cycle };

  const needsCycle = mayFill(view, trail);
  let course = needsCycle ? courseByCycle(trail, apple, rest, isOutOfTime) : undefined;
  // With half the field free, a wandering snake soon lies on a cycle, so the snake does not eat until then.
  const canWait = needsCycle && trail.length <= trail.area / 2;
  if (!course && apple !== undefined && !(canWait && reachesTail(trail, 1)))
    course = courseByLoop(trail, apple, rest, isOutOfTime);

  plan.tick = view.tick;
  plan.cells = course?.cells ?? [];
  plan.cycle = course?.cycle;
  return trail.directionTo(plan.cells[0] ?? wander(trail, apple) ?? trail.head) ?? heading;
}

/**
 * Following a cycle costs moves, so a snake does it only when it is long and has time to fill the field. Maps with
 * walls seldom have a cycle.
 */
function mayFill({ walls, ticksLeft }: View, { length, area }: Trail): boolean {
  const isLong = length > Math.max(SHORT_LENGTH, area / 4);
  return walls.length === 0 && isLong && ticksLeft > FILLING_PACE * (area - length) ** 2;
}

/**
 * Finds a route that ends on a cycle. At worst the route follows the current cycle, so the snake never loses its
 * cycle.
 */
function courseByCycle(
  trail: Trail,
  apple: number | undefined,
  rest: Course,
  isOutOfTime?: () => boolean,
): Course | undefined {
  const search = apple === undefined ? undefined : new RouteSearch(trail, apple, "cycle", isOutOfTime);
  const kept = search?.check(rest.cells, rest.cycle);
  if (kept) return search?.improve(kept, WORK_TO_IMPROVE);

  const cycle = cycleThrough(trail, 1, rest.cycle);
  const round = cycle ? lap(trail, cycle, trail.head, trail.cells.at(-2)) : [];
  const along = search?.check(round.slice(0, round.findIndex((cell) => cell === apple) + 1), cycle);
  return (
    search?.improve(along, WORK_TO_FIND, cycle ?? rest.cycle) ??
    (cycle && { cells: round.slice(0, 1), cycle })
  );
}

function courseByLoop(
  trail: Trail,
  apple: number,
  rest: Course,
  isOutOfTime?: () => boolean,
): Course | undefined {
  const search = new RouteSearch(trail, apple, "loop", isOutOfTime);
  const kept = search.check(rest.cells);
  return search.improve(kept, kept ? WORK_TO_IMPROVE : WORK_TO_FIND);
}
