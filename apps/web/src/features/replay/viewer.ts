import { type Signal, signal } from "@preact/signals";
import {
  type Appearance,
  checkRest,
  crashesIn,
  type Frame,
  type Bookmark,
  nextOf,
  Notes,
  openReplay,
  type Playable,
  Playback,
  PLAYBACK_SPEEDS,
} from "@zmeika/client";
import { type Match, ReplayIndex } from "@zmeika/rules";
import type { ReplayFile } from "./replay-file.ts";

/** An OpenGame is still being played, so its ticks and its notes grow. */
export interface OpenGame extends Playable {
  readonly notes: Notes | null;
  /** "Next crash" goes to the crashes of this seat. */
  readonly ownSeat: number;
}

/**
 * A viewer holds an open replay as signals. Load this module on demand, because the parser is large and no match
 * needs it.
 */
export class Viewer {
  readonly file: ReplayFile | null;
  readonly replay: Playable;
  readonly match: Signal<Match>;
  /** Coordinates and the bots' notes are shown. */
  readonly inspecting: Signal<boolean>;
  readonly playing = signal(true);
  /** This is null once the whole replay has been checked. */
  readonly checkedPercent = signal<number | null>(null);
  readonly speed = signal(1);
  /** This seat's marks are on the floor, or nobody's if it is null. The first to mark with the details open gets it. */
  readonly markedSeat = signal<number | null | undefined>(undefined);
  readonly #playback: Playback<Playable>;
  readonly #game: Pick<OpenGame, "notes"> & Partial<OpenGame>;

  /** If a tick is given, the replay opens paused at that tick. Throws a `ReplayError` or a `NotesError`. */
  constructor(source: ReplayFile | OpenGame, tick?: number) {
    const isFile = "text" in source;
    this.file = isFile ? source : null;
    this.replay = isFile ? openReplay(source.text, tick) : source;
    this.#game = isFile
      ? { notes: source.notes === undefined ? null : new Notes(source.notes, this.replay) }
      : source;
    this.inspecting = signal(this.notes !== null);
    this.#publishProgress();
    this.#playback = new Playback(this.replay);
    this.match = signal(this.#playback.match);
    if (tick !== undefined) this.scrubTo(tick);
  }

  get notes(): Notes | null {
    return this.#game.notes;
  }

  /** The time is measured in ticks. */
  get time(): number {
    return this.#playback.time;
  }

  get appearance(): Appearance {
    return this.#playback.appearance;
  }

  get crashes(): Bookmark[] {
    return crashesIn(this.replay).filter(({ seat }) => seat === (this.#game.ownSeat ?? seat));
  }

  /** Jumps to the next bookmark, and shows the details. */
  jumpTo(bookmarks: readonly Bookmark[]): void {
    const next = nextOf(bookmarks, this.#playback.match.tick);
    if (next) this.scrubTo(next.tick);
    this.inspecting.value = true;
  }

  toggleInspecting(): void {
    this.inspecting.value = !this.inspecting.value;
  }

  /** Rejects with a `ReplayError`. */
  checkRest(signal: AbortSignal): Promise<void> {
    return this.replay instanceof ReplayIndex ? checkRest(this.replay, signal) : Promise.resolve();
  }

  frame(nowMs: number): Frame {
    const frame = this.#playback.frame(nowMs);
    this.#publish();
    return { ...frame, marks: this.#marks() };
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

  /** Pauses the replay, so that the slider does not move away from the finger. */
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

  #marks(): Frame["marks"] {
    const { tick } = this.#playback.match;
    const marksOf = (seat: number): Frame["marks"] => this.notes?.at(seat, tick)?.marks;
    if (this.markedSeat.value === undefined && this.inspecting.value)
      this.markedSeat.value = this.notes?.seats.find(({ seat }) => marksOf(seat)?.length)?.seat;
    return marksOf(this.markedSeat.value ?? -1);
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
