import { BRAINS, viewOf } from "@zmeika/brains";
import { type Frame, Timeline } from "@zmeika/client";
import {
  createMatch,
  type Match,
  queueTurn,
  seededPlacer,
  STANDARD_OFFER,
  step,
  tickMs,
} from "@zmeika/rules";

const SETTINGS = { ...STANDARD_OFFER.defaults, width: 15, height: 15, players: 4, speed: 5, duration: 150 };
/** The scene opens on snakes that have had time to grow. */
const HEAD_START_TICKS = 220;
const LONGEST_FRAME_MS = 250;

/** Bots playing the real rules in the page, as a backdrop for the first screen. */
export class AttractMatch {
  readonly #placer = seededPlacer(Math.floor(Math.random() * 2 ** 32));
  #match = this.#begin();
  #timeline = new Timeline(this.#match);
  #time = this.#match.tick;
  #lastMs = Infinity;

  frame(nowMs: number, moving: boolean): Frame {
    // Time stands still while nothing is drawn, so there is never a backlog of ticks.
    const elapsed = Math.min(Math.max(0, nowMs - this.#lastMs), LONGEST_FRAME_MS);
    this.#lastMs = nowMs;
    if (moving) this.#time += elapsed / tickMs(SETTINGS);
    while (this.#match.tick + 1 <= this.#time) {
      this.#match = this.#play(this.#match);
      if (this.#match.outcome) {
        this.#match = this.#begin();
        this.#timeline = new Timeline(this.#match);
        this.#time = this.#match.tick;
      } else this.#timeline.confirm(this.#match);
    }
    return this.#timeline.frame({ own: this.#time, rivals: this.#time }, nowMs);
  }

  #begin(): Match {
    let match = createMatch(SETTINGS);
    while (match.tick < HEAD_START_TICKS) match = this.#play(match);
    return match;
  }

  #play(match: Match): Match {
    const steered = match.snakes.reduce(
      (queued, { seat }) => queueTurn(queued, seat, { direction: BRAINS.normal(viewOf(match, seat)) }),
      match,
    );
    return step(steered, this.#placer).match;
  }
}
