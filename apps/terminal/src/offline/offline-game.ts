import { BRAINS, type Level, type Memory, newMemory, OfflineMatch, type View } from "@zmeika/brains";
import {
  createMatch,
  type Direction,
  type GameMap,
  type Match,
  type Placer,
  type Settings,
  tickMs,
} from "@zmeika/rules";
import { FRAME_MS } from "../screen.ts";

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
  readonly #game: OfflineMatch;
  /** By seat. */
  readonly #memories: Memory[] = [];
  /** Null before the first key and in a pause. */
  #nextTickMs: number | null = null;

  constructor({ settings, map, level }: OfflineSetup, placer: Placer) {
    this.#game = new OfflineMatch(createMatch(settings, map), placer);
    this.#level = level;
  }

  get match(): Match {
    return this.#game.match;
  }

  get paused(): boolean {
    return this.#nextTickMs === null;
  }

  replay(names: readonly string[]): string {
    return this.#game.replay(names);
  }

  pause(): void {
    this.#nextTickMs = null;
  }

  resume(nowMs: number): void {
    this.#nextTickMs ??= nowMs + tickMs(this.match.settings);
  }

  turn(direction: Direction): void {
    this.#game.turn(OWN_SEAT, direction);
  }

  /** At most one tick: after a stall, catching up would crash the snake unseen. */
  advance(nowMs: number): void {
    if (this.#nextTickMs === null || nowMs < this.#nextTickMs || this.match.outcome) return;
    const period = tickMs(this.match.settings);
    const isStalled = nowMs - this.#nextTickMs > Math.max(period / 2, FRAME_MS);
    this.#nextTickMs = (isStalled ? nowMs : this.#nextTickMs) + period;
    this.#game.stepWith((view, seat) => (seat === OWN_SEAT ? null : this.#think(view, seat)));
  }

  #think(view: View, seat: number): Direction {
    const { settings } = this.match;
    const deadline = performance.now() + (tickMs(settings) * THINKING_SHARE) / (settings.players - 1);
    const memory = (this.#memories[seat] ??= newMemory());
    return BRAINS[this.#level](view, { memory, isOutOfTime: () => performance.now() > deadline });
  }
}
