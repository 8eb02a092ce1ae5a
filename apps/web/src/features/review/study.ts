import { batch, computed, signal } from "@preact/signals";
import type { Mistake, Review } from "@zmeika/brains/review";
import type { Advice, Frame } from "@zmeika/client";
import type { Match } from "@zmeika/rules";
import type { ReplayFile } from "../replay/replay-file.ts";
import { Viewer } from "../replay/viewer.ts";
import { adviceFor } from "./advice.ts";

export type Reviewer = (
  text: string,
  onPercent: (percent: number) => void,
  signal: AbortSignal,
) => Promise<Review>;

export interface Moment extends Mistake {
  readonly advice: Advice;
}

/** A moment is played again at this speed, and for this many ticks after its end. */
const SLOWLY = 0.5;
const AFTERMATH_TICKS = 3;

/** Holds a match's review and the reader's place in it, which both outlast the screen. */
export class Study {
  readonly file: ReplayFile;
  readonly viewer: Viewer;
  readonly percent = signal(0);
  readonly review = signal<Review | null>(null);
  readonly failure = signal<{ readonly error: unknown } | null>(null);
  /** This seat's moments are listed. */
  readonly seat = signal(0);
  readonly moment = signal<Moment | null>(null);
  /** The chosen moment's paths are on the field from its tick until the played one ends. */
  readonly advice = computed(() => {
    const moment = this.moment.value;
    const { tick } = this.viewer.match.value;
    return moment && tick >= moment.tick && tick <= endOf(moment) ? moment.advice : undefined;
  });
  /** A moment that is played again stops at this tick, and its position returns. */
  #returnsAt: number | null = null;

  /** Throws a `ReplayError`. */
  constructor(file: ReplayFile) {
    this.file = file;
    this.viewer = new Viewer({ name: file.name, text: file.text }, 0);
    this.seat.value = file.ownSeat ?? 0;
  }

  /** The costliest comes first. */
  get mistakes(): Mistake[] {
    return this.review.value?.mistakes.filter(({ seat }) => seat === this.seat.value) ?? [];
  }

  /** Reviews the match, unless that is done, and opens the reader's costliest moment. */
  async compute(reviewer: Reviewer, signal: AbortSignal): Promise<void> {
    if (this.review.peek()) return;
    this.failure.value = null;
    this.percent.value = 0;
    try {
      // The check comes first, because it can say what is wrong with a damaged replay.
      await this.viewer.checkRest(signal);
      signal.throwIfAborted();
      const review = await reviewer(this.file.text, (percent) => (this.percent.value = percent), signal);
      batch(() => {
        this.review.value = review;
        this.chooseSeat(this.file.ownSeat ?? review.mistakes[0]?.seat ?? 0);
      });
    } catch (error) {
      if (!signal.aborted) this.failure.value = { error };
    }
  }

  chooseSeat(seat: number): void {
    this.seat.value = seat;
    this.moment.value = null;
    this.choose(this.mistakes[0]);
  }

  choose(mistake: Mistake | undefined): void {
    if (!mistake) return;
    this.moment.value = { ...mistake, advice: adviceFor(this.viewer.replay, mistake) };
    this.viewer.scrubTo(mistake.tick);
  }

  /** Chooses the next moment of the list, or with -1 the one before. */
  shift(by: number): void {
    const { mistakes } = this;
    const index = mistakes.findIndex(({ tick }) => tick === this.moment.value?.tick);
    this.choose(mistakes.at((index + by) % mistakes.length));
  }

  /** Plays the chosen moment slowly, from a little before it. */
  watch(): void {
    const moment = this.moment.value;
    if (!moment) return;
    this.viewer.scrubTo(moment.retryFrom);
    this.viewer.setSpeed(SLOWLY);
    this.viewer.toggle();
    this.#returnsAt = endOf(moment) + AFTERMATH_TICKS;
  }

  /** Returns the position a little before the moment, without the moves that were made in it and with nobody away. */
  startOf({ retryFrom }: Mistake): Match {
    const match = this.viewer.replay.at(retryFrom);
    return { ...match, snakes: match.snakes.map((snake) => ({ ...snake, turns: [], away: false })) };
  }

  frame(nowMs: number): Frame {
    const { viewer } = this;
    const moment = this.moment.peek();
    if (this.#returnsAt !== null) {
      const { tick, outcome } = viewer.match.peek();
      if (moment && (tick >= this.#returnsAt || (outcome && !viewer.playing.peek())))
        viewer.scrubTo(moment.tick);
      if (!viewer.playing.peek()) {
        this.#returnsAt = null;
        viewer.setSpeed(1);
      }
    }
    // The alarm of the last seconds would sound for as long as a late moment is studied.
    return { ...viewer.frame(nowMs), lastSeconds: null, advice: this.advice.peek() };
  }
}

function endOf({ tick, advice }: Moment): number {
  return tick + advice.played.length - 1;
}
