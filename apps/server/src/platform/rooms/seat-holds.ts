import { RESERVATION_SECONDS } from "../operations/limits.ts";

/** Counts the seats that matchmaking has promised to players who have not connected yet. */
export class SeatHolds {
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #onExpiry: () => void;

  constructor(onExpiry: () => void) {
    this.#onExpiry = onExpiry;
  }

  get count(): number {
    return this.#timers.size;
  }

  hold(id: string): void {
    const expire = (): void => {
      this.release(id);
      this.#onExpiry();
    };
    // A hold lasts a little longer than the reservation, so that a player who is let in still has a seat.
    this.#timers.set(id, setTimeout(expire, (RESERVATION_SECONDS + 1) * 1000));
  }

  release(id: string): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
  }

  releaseAll(): void {
    for (const id of this.#timers.keys()) this.release(id);
  }
}
