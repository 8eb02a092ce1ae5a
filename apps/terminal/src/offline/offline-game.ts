import { BRAINS, type Level, viewOf } from "@zmeika/brains";
import {
  createMatch,
  type Direction,
  type GameMap,
  type Match,
  type Placer,
  queueTurn,
  type Settings,
  step,
  tickMs,
} from "@zmeika/rules";

export interface OfflineSetup {
  /** Every seat but the first holds a bot. */
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly level: Level;
}

export const OWN_SEAT = 0;
/** The part of a tick that the bots may spend between them. */
const THINKING_SHARE = 0.4;

/** A match on this computer. The caller says what time it is. */
export class OfflineGame {
  readonly #level: Level;
  readonly #placer: Placer;
  #match: Match;
  /** Null before the first key and in a pause. */
  #nextTickMs: number | null = null;

  constructor({ settings, map, level }: OfflineSetup, placer: Placer) {
    this.#match = createMatch(settings, map);
    this.#level = level;
    this.#placer = placer;
  }

  get match(): Match {
    return this.#match;
  }

  get paused(): boolean {
    return this.#nextTickMs === null;
  }

  pause(): void {
    this.#nextTickMs = null;
  }

  resume(nowMs: number): void {
    this.#nextTickMs ??= nowMs + tickMs(this.#match.settings);
  }

  turn(direction: Direction): void {
    this.#match = queueTurn(this.#match, OWN_SEAT, { direction });
  }

  /** At most one tick: after a stall, catching up would crash the snake unseen. */
  advance(nowMs: number): void {
    if (this.#nextTickMs === null || nowMs < this.#nextTickMs || this.#match.outcome) return;
    this.#nextTickMs = Math.max(this.#nextTickMs + tickMs(this.#match.settings), nowMs);
    this.#match = step(this.#steeredByBots(), this.#placer).match;
  }

  #steeredByBots(): Match {
    const match = this.#match;
    const bots = match.snakes.filter(({ seat, body }) => seat !== OWN_SEAT && body.length > 0);
    return bots.reduce((steered, { seat }) => {
      const deadline = performance.now() + (tickMs(match.settings) * THINKING_SHARE) / bots.length;
      // From the match before any bot's turn, so that none sees another's.
      const direction = BRAINS[this.#level](viewOf(match, seat), () => performance.now() > deadline);
      return queueTurn(steered, seat, { direction });
    }, match);
  }
}
