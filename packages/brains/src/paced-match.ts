import { type Direction, type Match, type Placer, tickMs } from "@zmeika/rules";
import { OfflineMatch } from "./offline-match.ts";
import type { View } from "./view.ts";

export type Think = (view: View, seat: number) => Direction | null | Promise<Direction | null>;

/** A screen draws at least this often, so a tick that is later than this was held up. */
const FRAME_MS = 25;

/** One person plays a PacedMatch against bots, in real time. It begins paused, and the caller supplies the time. */
export class PacedMatch extends OfflineMatch {
  readonly #ownSeat: number;
  readonly #think: Think;
  /** These are the bots' answers for the next tick, by seat. They are null until the bots have been asked. */
  #answers: (Direction | null)[] | null = null;
  #thinking = 0;
  #nextTickMs: number | null = null;

  constructor(start: Match, placer: Placer, ownSeat: number, think: Think) {
    super(start, placer);
    this.#ownSeat = ownSeat;
    this.#think = think;
  }

  /** This is null during a pause. */
  get nextTickMs(): number | null {
    return this.#nextTickMs;
  }

  get paused(): boolean {
    return this.#nextTickMs === null;
  }

  pause(): void {
    this.#nextTickMs = null;
  }

  resume(nowMs: number, delayMs = tickMs(this.match.settings)): void {
    this.#nextTickMs ??= nowMs + delayMs;
  }

  steer(direction: Direction): void {
    this.turn(this.#ownSeat, direction);
  }

  /**
   * Plays at most one tick, because catching up after a delay would crash the snake before the player could react.
   * The tick waits for a slow bot, since nobody else is waiting for the tick.
   */
  advance(nowMs: number): void {
    if (this.#nextTickMs === null || this.match.outcome) return;
    const answers = (this.#answers ??= this.#ask());
    if (nowMs < this.#nextTickMs || this.#thinking > 0) return;
    const period = tickMs(this.match.settings);
    const isStalled = nowMs - this.#nextTickMs > Math.max(period / 2, FRAME_MS);
    this.#nextTickMs = (isStalled ? nowMs : this.#nextTickMs) + period;
    this.#answers = null;
    this.step(answers);
  }

  #ask(): (Direction | null)[] {
    const answers: (Direction | null)[] = [];
    for (const { seat } of this.match.snakes) {
      const view = seat === this.#ownSeat ? null : this.viewFor(seat);
      const answer = view && this.#think(view, seat);
      if (answer instanceof Promise) {
        this.#thinking++;
        void answer.then((direction) => (answers[seat] = direction)).finally(() => this.#thinking--);
      } else answers[seat] = answer;
    }
    return answers;
  }
}
