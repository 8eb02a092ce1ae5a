import { movesBetween, sameCell } from "@zmeika/rules";
import { openingMoves, safeOptions } from "../survey.ts";
import type { Cell, SnakeView, View } from "../view.ts";
import { TUNING } from "./tuning.ts";

/** Why a snake might enter a cell that another head can: it is on the way to the apple, or for no such reason. */
type Motive = "apple" | "other";

/** How much it has to lose by a head-on: hardly anything, less than the other snake, or more. */
type Exposure = 0 | 1 | 2;

interface Tally {
  dared: number;
  yielded: number;
}

/** What has been seen of one rival. */
interface Profile {
  head: Cell | undefined;
  pausedFor: number;
  /** Its pause was about to end on two ticks in a row, so its player has lost the connection. */
  isAway: boolean;
  pursuit: number;
  /** If it can risk a head-on with its next move: why it might, and the cells by which it can keep out of it. */
  occasion: { readonly motive: Motive; readonly exposure: Exposure; readonly safe: readonly Cell[] } | null;
  /** By exposure. */
  readonly tallies: Record<Motive, Tally[]>;
}

/** What has been seen of the rivals in one match. It is plain data, so that it can be sent to a thread. */
export interface OpponentModel {
  tick: number;
  apple: Cell | null;
  ownHead: Cell | undefined;
  /** By snake id. */
  readonly profiles: Record<string, Profile>;
}

/** How a rival is expected to play. */
export interface Style {
  /** The most often that it enters a cell which we can enter too, on its way to the apple and otherwise. */
  readonly daresForApple: number;
  readonly daresOtherwise: number;
  /** From 0 to 1: how often of late it has left the way to the apple to come nearer to us. */
  readonly pursuit: number;
}

const LITTLE_TO_LOSE = 3;
/** The weight of one move in the running mean of pursuit. */
const PURSUIT_RATE = 0.08;

export function newOpponentModel(): OpponentModel {
  return { tick: -1, apple: null, ownHead: undefined, profiles: {} };
}

/** Notes what each rival did on the last tick, and who can risk a head-on on the next. */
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

/** However meek a rival has been, it is never trusted further than its `temptation` to ram us allows. */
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
    // Who dares with much to lose dares with less, and who yields with little to lose yields with more.
    profile?.tallies[motive].forEach((tally, seenAt) => {
      dared += tally.dared * (seenAt >= exposure ? 1 : TUNING.daringCarried);
      yielded += tally.yielded * (seenAt <= exposure ? 1 : TUNING.yieldingCarried);
    });
    // Two champions must not both take a tied race, so each expects it of the one that has less to lose.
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
  const noTallies = (): Tally[] => [0, 1, 2].map(() => ({ dared: 0, yielded: 0 }));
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
