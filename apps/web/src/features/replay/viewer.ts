import { type Signal, signal } from "@preact/signals";
import { checkRest, type Frame, openReplay, Playback, PLAYBACK_SPEEDS } from "@zmeika/client";
import type { Match, ReplayIndex } from "@zmeika/rules";
import type { ReplayFile } from "./replay-file.ts";

/** An open replay, as signals. Load this module on demand: the parser is large, and no match needs it. */
export class Viewer {
  readonly file: ReplayFile;
  readonly replay: ReplayIndex;
  readonly match: Signal<Match>;
  readonly playing = signal(true);
  /** Null once all of it has been checked. */
  readonly checkedPercent = signal<number | null>(null);
  readonly speed = signal(1);
  readonly #playback: Playback;

  /** Throws a `ReplayError`. */
  constructor(file: ReplayFile) {
    this.file = file;
    this.replay = openReplay(file.text);
    this.#publishProgress();
    this.#playback = new Playback(this.replay);
    this.match = signal(this.#playback.match);
  }

  /** Rejects with a `ReplayError`. */
  checkRest(signal: AbortSignal): Promise<void> {
    return checkRest(this.replay, signal);
  }

  frame(nowMs: number): Frame {
    const frame = this.#playback.frame(nowMs);
    this.#publish();
    return frame;
  }

  toggle(): void {
    if (this.#playback.playing) this.#playback.pause();
    else this.#playback.play();
    this.#publish();
  }

  step(ticks: number): void {
    this.#playback.step(ticks);
    this.#publish();
  }

  /** Pauses, or the thumb would run from under the finger. */
  scrubTo(tick: number): void {
    this.step(tick - this.#playback.match.tick);
  }

  setSpeed(speed: number): void {
    this.#playback.speed = speed;
    this.speed.value = speed;
  }

  shiftSpeed(notches: number): void {
    const { speed } = this.#playback;
    this.setSpeed(PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.findIndex((each) => each === speed) + notches] ?? speed);
  }

  #publish(): void {
    this.match.value = this.#playback.match;
    this.playing.value = this.#playback.playing;
    this.#publishProgress();
  }

  #publishProgress(): void {
    const { isChecked, checkedTicks, lastTick } = this.replay;
    this.checkedPercent.value = isChecked ? null : Math.floor((100 * checkedTicks) / lastTick);
  }
}
