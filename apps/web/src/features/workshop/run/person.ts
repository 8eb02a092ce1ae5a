import { type Direction, MAX_QUEUED_TURNS, OPPOSITE } from "@zmeika/rules";
import type { Driver } from "@zmeika/runner";

/** A tick is played when this much of the one before it has been shown, so that it is ready for the next frame. */
const SHOWN_SHARE = 0.8;

/** A Person takes a seat in an offline game. The game waits for the picture, so it pauses and slows with it. */
export class Person {
  readonly driver: Driver = {
    start: () => Promise.resolve(),
    move: async (view) => {
      await this.hasSeen(view.tick);
      const own = view.mode === "match" ? view.snakes.find(({ id }) => id === view.you) : undefined;
      return { direction: this.#takeTurn(own?.heading ?? "up") };
    },
    recover: () => Promise.resolve(null),
    end: () => Promise.resolve(),
  };
  #turns: Direction[] = [];
  #time = 0;
  #waiting: { readonly time: number; readonly resolve: () => void }[] = [];

  turn(direction: Direction): void {
    if (this.#turns.length < MAX_QUEUED_TURNS) this.#turns.push(direction);
  }

  /** Call this on each frame, with the time in ticks. */
  see(time: number): void {
    this.#time = time;
    for (const each of this.#waiting) if (each.time <= time) each.resolve();
    this.#waiting = this.#waiting.filter((each) => each.time > time);
  }

  hasSeen(tick: number): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push({ time: tick + SHOWN_SHARE, resolve });
      this.see(this.#time);
    });
  }

  /** A press that would not turn the snake is passed over, so that it does not delay the next one. */
  #takeTurn(heading: Direction): Direction {
    const index = this.#turns.findIndex((each) => each !== heading && each !== OPPOSITE[heading]);
    const direction = this.#turns[index] ?? heading;
    this.#turns = index < 0 ? [] : this.#turns.slice(index + 1);
    return direction;
  }
}
