import { normal, OfflineMatch } from "@zmeika/brains";
import { type Frame, Timeline } from "@zmeika/client";
import { createMatch, seededPlacer, STANDARD_OFFER, tickMs } from "@zmeika/rules";

const SETTINGS = { ...STANDARD_OFFER.defaults, width: 15, height: 15, players: 4, speed: 5, duration: 150 };
/** The scene opens on snakes that have had time to grow. */
const HEAD_START_TICKS = 220;
const LONGEST_FRAME_MS = 250;

/** Bots play a real match in the page, as a backdrop for the first screen. */
export class AttractMatch {
  #game = begin();
  #timeline = new Timeline(this.#game.match);
  #time = this.#game.match.tick;
  #lastMs = Infinity;

  frame(nowMs: number, moving: boolean): Frame {
    // Time stands still while nothing is drawn, so there is never a backlog of ticks.
    const elapsed = Math.min(Math.max(0, nowMs - this.#lastMs), LONGEST_FRAME_MS);
    this.#lastMs = nowMs;
    if (moving) this.#time += elapsed / tickMs(SETTINGS);
    while (this.#game.match.tick + 1 <= this.#time) {
      const { match } = this.#game.stepWith(normal);
      if (match.outcome) {
        this.#game = begin();
        this.#timeline = new Timeline(this.#game.match);
        this.#time = this.#game.match.tick;
      } else this.#timeline.confirm(match);
    }
    return this.#timeline.frame({ own: this.#time, rivals: this.#time }, nowMs);
  }
}

export function emptyFrame(): Frame {
  return new Timeline(createMatch(SETTINGS)).frame({ own: 0, rivals: 0 }, 0);
}

function begin(): OfflineMatch {
  const game = new OfflineMatch(createMatch(SETTINGS), seededPlacer(Math.floor(Math.random() * 2 ** 32)));
  while (game.match.tick < HEAD_START_TICKS) game.stepWith(normal);
  return game;
}
