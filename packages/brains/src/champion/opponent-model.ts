import { movesBetween, sameCell } from "@zmeika/rules";
import { openingMoves, safeOptions } from "../survey.ts";
import type { Cell, SnakeView, View } from "../view.ts";
import { TUNING } from "./tuning.ts";

/**
 * Says why a snake might enter a cell that another head can also enter: to get nearer the apple, or for another
 * reason.
 */
type Motive = "apple" | "other";

/** Says how much a snake loses in a head-on crash: almost nothing (0), less than the other snake (1), or more (2). */
type Exposure = 0 | 1 | 2;

interface DareCount {
  dared: number;
  yielded: number;
}

/** Holds what we have observed about one rival. */
interface Profile {
  head: Cell | undefined;
  pausedFor: number;
  /** The rival's pause was about to end on two ticks in a row, which means that its player is disconnected. */
  isAway: boolean;
  pursuit: number;
  /** This is set if the rival's next move can risk a head-on crash. `safe` holds the cells that avoid the risk. */
  occasion: { readonly motive: Motive; readonly exposure: Exposure; readonly safe: readonly Cell[] } | null;
  /** Each list is indexed by exposure. */
  readonly tallies: Record<Motive, DareCount[]>;
}

/** Holds what we have observed about the rivals in one match. It is plain data, so it can be sent to a thread. */
export interface OpponentModel {
  tick: number;
  apple: Cell | null;
  ownHead: Cell | undefined;
  /** The keys are snake ids. */
  readonly profiles: Record<string, Profile>;
}

/** Describes how a rival is expected to play. */
export interface Style {
  /**
   * These are upper bounds on how often the rival enters a cell that we can enter too, for the apple and for other
   * reasons.
   */
  readonly daresForApple: number;
  readonly daresOtherwise: number;
  /** Says, from 0 to 1, how often the rival has recently moved towards us instead of towards the apple. */
  readonly pursuit: number;
}

const LITTLE_TO_LOSE = 3;
/** The weight of one move in the running mean of pursuit. */
const PURSUIT_RATE = 0.08;

export function newOpponentModel(): OpponentModel {
  return { tick: -1, apple: null, ownHead: undefined, profiles: {} };
}

/** Records what each rival did on the last tick, and which rivals can risk a head-on crash on the next tick. */
export function observe(model: OpponentModel, view: View): void {
  if (view.tick === model.tick) return;
  for (const rival of view.snakes) {
    if (rival.id === view.you) continue;
    const profile = (model.profiles[rival.id] ??= newProfile());
    if (view.tick === model.tick + 1) {
      noteDaring(profile, rival);
      notePursuit(profile, rival, model);
    }
    profile.isAway = rival.pausedFor === 1 && profile.pausedFor === 1;
    profile.pausedFor = rival.pausedFor;
    profile.head = rival.body[0];
    profile.occasion = occasionFor(rival, view);
  }
  model.tick = view.tick;
  model.apple = view.apple;
  model.ownHead = view.snakes.find(({ id }) => id === view.you)?.body[0];
}

/** Even a rival that has always yielded is expected to ram us sometimes, in proportion to its `temptation`. */
export function styleOf(
  { profiles }: OpponentModel,
  rival: SnakeView,
  own: SnakeView,
  temptation: number,
): Style {
  const profile = profiles[rival.id];
  const exposure = exposureOf(rival, own);
  const dares = (motive: Motive): number => {
    let dared = 0;
    let yielded = 0;
    // A rival that dares with much to lose also dares with less. One that yields with little to lose also yields
    // with more.
    profile?.tallies[motive].forEach((tally, seenAt) => {
      dared += tally.dared * (seenAt >= exposure ? 1 : TUNING.daringCarried);
      yielded += tally.yielded * (seenAt <= exposure ? 1 : TUNING.yieldingCarried);
    });
    // Two champions must not both insist on a tied race, so both expect the one with less to lose to take it.
    const presumed = hasLessToLose(rival, own) ? TUNING.presumedBehind : TUNING.presumedAhead;
    dared += (presumed * TUNING.presumptionLasts) / (TUNING.presumptionLasts + yielded);
    return Math.min(
      1,
      Math.max(TUNING.distrust * temptation, (TUNING.margin * dared) / (1 + dared + yielded)),
    );
  };
  return { daresForApple: dares("apple"), daresOtherwise: dares("other"), pursuit: profile?.pursuit ?? 0 };
}

function newProfile(): Profile {
  const noTallies = (): DareCount[] => [0, 1, 2].map(() => ({ dared: 0, yielded: 0 }));
  const tallies = { apple: noTallies(), other: noTallies() };
  return { head: undefined, pausedFor: 0, isAway: false, pursuit: 0, occasion: null, tallies };
}

function noteDaring({ occasion, tallies }: Profile, { body: [head] }: SnakeView): void {
  const tally = occasion && tallies[occasion.motive][occasion.exposure];
  if (!tally) return;
  if (occasion.safe.some((cell) => sameCell(cell, head))) {
    tally.yielded = Math.min(TUNING.mostTrust, tally.yielded + 1);
  } else {
    tally.dared++;
    tally.yielded *= TUNING.trustKept;
  }
}

function notePursuit(profile: Profile, { body: [head] }: SnakeView, { apple, ownHead }: OpponentModel): void {
  const from = profile.head;
  if (!from || !head || !apple || !ownHead || movesBetween(from, head) !== 1) return;
  const nearsApple = movesBetween(head, apple) < movesBetween(from, apple);
  const nearsUs = movesBetween(head, ownHead) < movesBetween(from, ownHead);
  if (nearsApple !== nearsUs) profile.pursuit += PURSUIT_RATE * (Number(nearsUs) - profile.pursuit);
}

function hasLessToLose(snake: SnakeView, other: SnakeView): boolean {
  return snake.score === other.score
    ? snake.id < other.id === (snake.score % 2 === 0)
    : snake.score < other.score;
}

function exposureOf(snake: SnakeView, other: SnakeView): Exposure {
  if (snake.score < LITTLE_TO_LOSE) return 0;
  return hasLessToLose(snake, other) ? 1 : 2;
}

function occasionFor(rival: SnakeView, view: View): Profile["occasion"] {
  const [head] = rival.body;
  if (!head || rival.pausedFor > 0) return null;
  const close = view.snakes.filter(
    ({ body, pausedFor }) => body[0] && pausedFor === 0 && movesBetween(body[0], head) === 2,
  );
  if (close.length === 0) return null;

  const contenderFor = (cell: Cell): SnakeView | undefined =>
    close.find(({ body }) => body[0] && movesBetween(body[0], cell) === 1);
  const cells = safeOptions(view, rival, openingMoves(view)).map(({ cell }) => cell);
  const risky = cells.filter(contenderFor);
  const safe = cells.filter((cell) => !risky.includes(cell));
  const other = risky[0] && contenderFor(risky[0]);
  if (!other || safe.length === 0) return null;
  const { apple } = view;
  const isForApple = apple && risky.some((cell) => movesBetween(cell, apple) < movesBetween(head, apple));
  return { motive: isForApple ? "apple" : "other", exposure: exposureOf(rival, other), safe };
}
