import type { View } from "@zmeika/brains";
import { Notes, plainText } from "@zmeika/client";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { type Answer, seenView } from "@zmeika/runner";
import { type BrainOptions, findBrain } from "../brains/find-brain.ts";
import { splitName } from "../brains/names.ts";
import { createDriver } from "../drivers/create-driver.ts";
import { echo } from "./echo.ts";

/** A Moment is one seat at one tick of a saved match. */
export interface Moment {
  readonly replay: string;
  readonly notes: string | null;
  /**
   * The seat is a number from 1, or a player's name. It may be left out if there is only one seat, or only one with
   * notes.
   */
  readonly seat?: string | undefined;
  readonly tick: number;
}

export interface Question extends Moment, BrainOptions {
  readonly brain: string;
  /** The brain first gets the views from this tick on, and its answers to them are ignored. */
  readonly from?: number | undefined;
  /** The command waits this long for each answer. */
  readonly timeoutMs: number;
}

/** SeatViews shows a saved match as one seat saw it. */
class SeatViews {
  readonly seat: number;
  readonly notes: Notes | null;
  readonly #replay: ReplayIndex;

  constructor({ replay, notes, seat, tick }: Moment) {
    const file = parseReplay(replay);
    this.#replay = new ReplayIndex(file);
    this.notes = notes === null ? null : new Notes(notes, file);
    this.seat = this.#seatNamed(seat);
    if (tick >= this.#replay.lastTick)
      throw new Error(
        `There is no move to choose at that tick. The highest --tick is ${this.#replay.lastTick - 1}.`,
      );
  }

  /** Returns null while the seat's snake is off the board. */
  viewAt(tick: number): View | null {
    return seenView(this.#replay.at(tick), this.seat, this.notes?.at(this.seat, tick) ?? null);
  }

  requiredViewAt(tick: number): View {
    const view = this.viewAt(tick);
    if (!view) throw new Error(`Seat ${this.seat + 1} was off the board at tick ${tick}, and had no view.`);
    return view;
  }

  #seatNamed(typed: string | undefined): number {
    const names = this.#replay.players.map(({ name }) => name);
    const candidates = this.notes?.seats.map(({ seat }) => seat) ?? [...names.keys()];
    const seats =
      typed === undefined ? candidates : /^[1-4]$/.test(typed) ? [Number(typed) - 1] : [names.indexOf(typed)];
    const [seat = -1] = seats;
    if (seats.length === 1 && seat in names) return seat;
    throw new Error(
      plainText(
        `Give --seat as one of these: ${names.map((name, at) => `${at + 1} or "${name}"`).join(", ")}.`,
      ),
    );
  }
}

export function viewIn(moment: Moment): View {
  return new SeatViews(moment).requiredViewAt(moment.tick);
}

/** Runs a brain on the view that a seat had, with that seat's seed. `then` is what the seat's own brain answered. */
export async function askBrain(question: Question): Promise<{ answer: Answer; then: string | undefined }> {
  const { tick, from = tick, timeoutMs } = question;
  if (from > tick) throw new Error("--from must not be after --tick.");
  const views = new SeatViews(question);
  const view = views.requiredViewAt(tick);
  const driver = createDriver(await findBrain(splitName(question.brain).brain, question));
  const seed = views.notes?.seats.find(({ seat }) => seat === views.seat)?.seed ?? 0;
  let isHeard = from === tick;
  const print = (text: string): void => echo(isHeard ? text : "");
  await driver.start(view, { isLive: false, seed, print });
  try {
    for (let earlier = from; earlier < tick; earlier++) {
      const seen = views.viewAt(earlier);
      if (seen) await driver.move(seen, timeoutMs);
      await driver.recover();
    }
    isHeard = true;
    return { answer: await driver.move(view, timeoutMs), then: views.notes?.at(views.seat, tick)?.answer };
  } finally {
    await driver.end(view);
  }
}
