import type { Clock } from "./clock.ts";

/** The tick is not played if this restarts the metronome. */
export type TickObserver = (latenessMs: number, stalled: boolean) => void;

/** Runs ticks on absolute deadlines, so that lateness does not add up. */
export class Metronome {
  readonly #clock: Clock;
  readonly #periodMs: number;
  readonly #observe: TickObserver | undefined;
  #startsAt = 0;
  #deadline = Infinity;
  #cancel = (): void => undefined;

  constructor(clock: Clock, periodMs: number, observe?: TickObserver) {
    this.#clock = clock;
    this.#periodMs = periodMs;
    this.#observe = observe;
  }

  /** This is the time of the first tick. After a stall, it moves together with the schedule. */
  get startsAt(): number {
    return this.#startsAt;
  }

  /** The next tick is overdue by this time. It is negative if no tick is due. */
  get latenessMs(): number {
    return this.#clock.now() - this.#deadline;
  }

  /** The first of the ticks comes after the delay. `ticksSoFar` have been played on an earlier schedule. */
  start(delayMs: number, tick: () => void, ticksSoFar = 0): void {
    const schedule = (played: number): void => {
      this.#deadline = this.#startsAt + played * this.#periodMs;
      this.#cancel = this.#clock.at(this.#deadline, () => {
        // After a stall the schedule moves: a burst of ticks would crash snakes that nobody could steer.
        const lateness = this.latenessMs;
        const stalled = lateness > this.#periodMs;
        if (stalled) this.#startsAt = this.#onSlot(this.#startsAt + lateness);
        schedule(played + 1);
        const next = this.#cancel;
        this.#observe?.(lateness, stalled);
        if (next === this.#cancel) tick();
      });
    };
    this.stop();
    this.#startsAt = this.#onSlot(this.#clock.now() + delayMs) - ticksSoFar * this.#periodMs;
    schedule(ticksSoFar);
  }

  stop(): void {
    this.#deadline = Infinity;
    this.#cancel();
  }

  #onSlot(time: number): number {
    const { slotMs } = this.#clock;
    return slotMs ? Math.ceil(time / slotMs) * slotMs : time;
  }
}
