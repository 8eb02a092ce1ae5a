import { type Level, PacedMatch, type Think } from "@zmeika/brains";
import {
  type Appearance,
  AT_REST,
  type Finale,
  type Frame,
  HighlightWatch,
  type MatchEvents,
  Timeline,
} from "@zmeika/client";
import { COUNTDOWN_SECONDS, type Direction, type Match, type Placer, tickMs } from "@zmeika/rules";
import { createNanoEvents } from "nanoevents";

export interface LocalSetup {
  /** The game may start in the middle of a match. */
  readonly start: Match;
  readonly ownSeat: number;
  /** Bots of this level take all the other seats. */
  readonly level: Level;
  readonly appearance?: Appearance;
  /** The names are indexed by seat. */
  readonly names?: readonly string[];
}

interface Events {
  event: MatchEvents["event"];
  change: (game: { readonly match: Match }) => void;
}

/** Turns a match that is played in the page into frames and events, as a session does for one on a server. */
export class LocalGame {
  readonly appearance: Appearance;
  readonly #paced: PacedMatch;
  readonly #ownSeat: number;
  readonly #timeline: Timeline;
  readonly #highlights = new HighlightWatch();
  readonly #events = createNanoEvents<Events>();
  /** The countdown ends at this time. */
  #goesOnMs = Infinity;

  constructor({ start, ownSeat }: LocalSetup, appearance: Appearance, placer: Placer, think: Think) {
    this.appearance = appearance;
    this.#paced = new PacedMatch(start, placer, ownSeat, think);
    this.#ownSeat = ownSeat;
    // Every turn is confirmed at once, so the timeline has nothing to predict and needs no own seat.
    this.#timeline = new Timeline(start);
    this.#highlights.take(start);
  }

  get game(): { readonly match: Match } {
    return this.#paced;
  }

  get isPaused(): boolean {
    return this.#paced.paused;
  }

  get finale(): Finale {
    return { appearance: this.appearance, highlight: this.#highlights.highlight };
  }

  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void {
    return this.#events.on(name, listener);
  }

  /** Returns the text of the replay file. Only a game that began at the start of a match has one. */
  replay(names: readonly string[]): string {
    return this.#paced.replay(names, this.appearance);
  }

  secondsToStart(nowMs: number): number {
    return this.isPaused ? 0 : Math.max(0, this.#goesOnMs - nowMs) / 1000;
  }

  /** Starts the game or ends a pause, after a countdown. */
  resume(nowMs: number): void {
    if (!this.isPaused) return;
    this.#goesOnMs = nowMs + COUNTDOWN_SECONDS * 1000;
    this.#paced.resume(nowMs, COUNTDOWN_SECONDS * 1000);
    this.#events.emit("change", this.#paced);
  }

  pause(): void {
    this.#paced.pause();
    this.#events.emit("change", this.#paced);
  }

  turn(direction: Direction): void {
    if (this.isPaused) return;
    this.#paced.steer(direction);
    this.#timeline.confirm(this.#paced.match);
  }

  advance(nowMs: number): void {
    const before = this.#paced.match;
    this.#paced.advance(nowMs);
    const { match } = this.#paced;
    if (match === before) return;
    this.#highlights.take(match);
    for (const event of this.#timeline.confirm(match)) this.#events.emit("event", event, before);
    this.#events.emit("change", this.#paced);
  }

  frame(nowMs: number): Frame {
    this.advance(nowMs);
    const { match, nextTickMs } = this.#paced;
    const isStill = nextTickMs === null || nowMs < this.#goesOnMs;
    const fraction = isStill ? AT_REST : 1 - (nextTickMs - nowMs) / tickMs(match.settings);
    const time = match.tick + Math.min(Math.max(0, fraction), AT_REST);
    const frame = this.#timeline.frame({ own: time, rivals: time }, nowMs, this.appearance);
    const marked = <Part extends { seat: number }>(part: Part): Part => ({
      ...part,
      own: part.seat === this.#ownSeat,
    });
    return { ...frame, snakes: frame.snakes.map(marked), cues: frame.cues.map(marked) };
  }
}
