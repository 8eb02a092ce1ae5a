import { type Appearance, knownPlace, lookOf } from "@zmeika/protocol";
import { type Match, type ReplayIndex, tickMs } from "@zmeika/rules";
import type { Frame } from "../prediction/frame.ts";
import { Timeline } from "./timeline.ts";

export const PLAYBACK_SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** A frame advances the replay by at most this time, so a hidden tab does not skip part of the match. */
const LONGEST_FRAME_MS = 500;
/** A paused game stops at this fraction of a tick, where every head has almost reached its cell. */
export const AT_REST = 0.999;

/** A Playable is a replay, or a game that is still being played. Its checked ticks can be shown. */
export type Playable = Pick<
  ReplayIndex,
  "players" | "place" | "lastTick" | "events" | "checkedTicks" | "isChecked" | "at" | "after"
>;

/** A Playback plays a replay. The caller draws the frames and supplies the time. */
export class Playback<Played extends Playable = ReplayIndex> {
  readonly replay: Played;
  readonly appearance: Appearance;
  speed = 1;
  #playing = true;
  #match: Match;
  #timeline: Timeline;
  #time = 0;
  #lastMs = Infinity;

  constructor(replay: Played) {
    this.replay = replay;
    this.appearance = {
      place: knownPlace(replay.place),
      looks: replay.players.map((player, seat) => lookOf(seat, player)),
    };
    this.#match = replay.at(0);
    this.#timeline = new Timeline(this.#match);
  }

  get match(): Match {
    return this.#match;
  }

  /** The time is measured in ticks. */
  get time(): number {
    return this.#time;
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** If the replay is at its end, it starts again. */
  play(): void {
    if (this.#match.outcome) this.seek(0);
    this.#playing = true;
  }

  pause(): void {
    this.#playing = false;
  }

  /** Pauses, and moves this many ticks forwards or backwards. */
  step(ticks: number): void {
    this.pause();
    this.seek(this.#match.tick + ticks);
  }

  seek(tick: number): void {
    const wanted = Math.min(Math.max(0, Math.round(tick)), this.replay.checkedTicks);
    this.#match = this.replay.at(wanted - 1);
    this.#timeline = new Timeline(this.#match);
    this.#runTo(wanted + AT_REST);
  }

  frame(nowMs: number): Frame {
    const elapsed = Math.min(Math.max(0, nowMs - this.#lastMs), LONGEST_FRAME_MS);
    this.#lastMs = nowMs;
    if (this.#playing) this.#runTo(this.#time + (elapsed * this.speed) / tickMs(this.#match.settings));
    return this.#timeline.frame({ own: this.#time, rivals: this.#time }, nowMs, this.appearance);
  }

  #runTo(time: number): void {
    const end = this.replay.checkedTicks + AT_REST;
    this.#time = Math.min(time, end);
    if (time >= end && this.replay.isChecked) this.pause();
    while (this.#match.tick + 1 <= this.#time) {
      this.#match = this.replay.after(this.#match);
      this.#timeline.confirm(this.#match);
    }
  }
}
