import { movesBetween, sameCell } from "@zmeika/rules";
import { openingMoves, safeOptions } from "../survey.ts";
import type { Cell, SnakeView, View } from "../view.ts";
import { WEIGHTS } from "./weights.ts";

/** Why a snake might enter a cell that another head can: it is on the way to the apple, or for no such reason. */
export type Motive = "hunger" | "spite";

/** How much it has to lose by a head-on: hardly anything, less than the other snake, or as much. */
type Exposure = 0 | 1 | 2;

interface Tally {
  dared: number;
  yielded: number;
}

/** A chance to risk a head-on, which the next tick shows taken or not. */
interface Occasion {
  readonly id: string;
  readonly motive: Motive;
  readonly exposure: Exposure;
  /** The cells by which it can keep out of it. */
  readonly safe: readonly Cell[];
}

/** What has been seen of the rivals in one match. It is plain data, so that it can be sent to a thread. */
export interface Tempers {
  tick: number;
  occasions: Occasion[];
  /** The ids of those whose pause is about to end, and of those for whom it was already: their players are away. */
  waking: string[];
  away: string[];
  /** By snake id, and then by exposure. */
  readonly tallies: Record<string, Record<Motive, Tally[]>>;
}

const LITTLE_TO_LOSE = 5;
const CLEARLY_BEHIND = 2;

export function noTempers(): Tempers {
  return { tick: -1, occasions: [], waking: [], away: [], tallies: {} };
}

/** Notes who risked a head-on since the last view, and who could on the next tick. */
export function observe(tempers: Tempers, view: View): void {
  if (view.tick === tempers.tick) return;
  const waking = view.snakes.filter(({ pausedFor }) => pausedFor === 1).map(({ id }) => id);
  tempers.away = waking.filter((id) => tempers.waking.includes(id));
  tempers.waking = waking;
  for (const { id, motive, exposure, safe } of view.tick === tempers.tick + 1 ? tempers.occasions : []) {
    const head = view.snakes.find((snake) => snake.id === id)?.body[0];
    const tallies = (tempers.tallies[id] ??= { hunger: noTallies(), spite: noTallies() });
    const tally = tallies[motive][exposure];
    if (!tally) continue;
    if (safe.some((cell) => sameCell(cell, head)))
      tally.yielded = Math.min(WEIGHTS.mostTrust, tally.yielded + 1);
    // Or it has crashed, most likely in the head-on.
    else {
      tally.dared++;
      tally.yielded *= WEIGHTS.trustKept;
    }
  }
  tempers.tick = view.tick;
  tempers.occasions = occasionsIn(view);
}

/** The chance that the rival enters a cell that `other` can enter too. */
export function boldness({ tallies }: Tempers, rival: SnakeView, other: SnakeView, motive: Motive): number {
  const exposure = exposureOf(rival, other);
  let dared = 0;
  let yielded = 1;
  // Who dares with much to lose dares with less, and who yields with little to lose yields with more.
  tallies[rival.id]?.[motive].forEach((tally, seenAt) => {
    dared += tally.dared * (seenAt >= exposure ? 1 : WEIGHTS.daringCarried);
    yielded += tally.yielded * (seenAt <= exposure ? 1 : WEIGHTS.yieldingCarried);
  });
  dared += (WEIGHTS.presumedBold[motive] * WEIGHTS.presumptionLasts) / (WEIGHTS.presumptionLasts + yielded);
  return dared / (dared + yielded);
}

function noTallies(): Tally[] {
  return [0, 1, 2].map(() => ({ dared: 0, yielded: 0 }));
}

function exposureOf({ score }: SnakeView, other: SnakeView): Exposure {
  if (score < LITTLE_TO_LOSE) return 0;
  return score <= other.score - CLEARLY_BEHIND ? 1 : 2;
}

function occasionsIn(view: View): Occasion[] {
  const moving = view.snakes.filter(({ body, pausedFor }) => body.length > 0 && pausedFor === 0);
  const areClose = (a: SnakeView, b: SnakeView): boolean =>
    !!a.body[0] && !!b.body[0] && movesBetween(a.body[0], b.body[0]) === 2;
  const close = moving.filter((snake) => moving.some((other) => areClose(snake, other)));
  if (close.length === 0) return [];

  const opensOn = openingMoves(view);
  const reaches = close.map((snake) => ({
    snake,
    cells: safeOptions(view, snake, opensOn).map(({ cell }) => cell),
  }));
  return reaches.flatMap(({ snake, cells }) => {
    const contenderFor = (cell: Cell): SnakeView | undefined =>
      reaches.find((other) => other.snake !== snake && other.cells.some((each) => sameCell(each, cell)))
        ?.snake;
    const risky = cells.filter(contenderFor);
    const safe = cells.filter((cell) => !risky.includes(cell));
    const [head, other, { apple }] = [snake.body[0], risky[0] && contenderFor(risky[0]), view];
    if (snake.id === view.you || !head || !other || safe.length === 0) return [];
    const isHungry = apple && risky.some((cell) => movesBetween(cell, apple) < movesBetween(head, apple));
    return { id: snake.id, motive: isHungry ? "hunger" : "spite", exposure: exposureOf(snake, other), safe };
  });
}
