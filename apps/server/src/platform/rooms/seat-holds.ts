import { RESERVATION_SECONDS } from "../operations/limits.ts";

/** A client whose socket has not opened in this time has probably gone. Its seat is still kept. */
const OVERDUE_MS = 1500;

/** Counts the seats that matchmaking has promised to players who have not connected yet. */
export class SeatHolds {
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #overdue = new Set<string>();
  readonly #onChange: () => void;

  /** `onChange` is called when a hold becomes overdue, and when it expires. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get count(): number {
    return this.#timers.size;
  }

  /** Counts the holds that are not overdue. */
  get punctual(): number {
    return this.count - this.#overdue.size;
  }

  hold(id: string): void {
    const after = (ms: number, change: () => void): void => {
      const task = (): void => {
        change();
        this.#onChange();
      };
      this.#timers.set(id, setTimeout(task, ms));
    };
    after(OVERDUE_MS, () => {
      this.#overdue.add(id);
      // A hold lasts a little longer than the reservation, so that a player who is let in still has a seat.
      after((RESERVATION_SECONDS + 1) * 1000 - OVERDUE_MS, () => this.release(id));
    });
  }

  release(id: string): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    this.#overdue.delete(id);
  }

  releaseAll(): void {
    for (const id of this.#timers.keys()) this.release(id);
  }
}
