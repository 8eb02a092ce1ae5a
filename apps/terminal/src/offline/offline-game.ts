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
  /** Every seat except the first holds a bot. */
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly level: Level;
}

export const OWN_SEAT = 0;
/** All the bots together may think for this share of a tick. */
const THINKING_SHARE = 0.4;

/** An OfflineGame is a match on this computer. The caller supplies the time. */
export class OfflineGame {
  readonly #level: Level;
  readonly #game: OfflineMatch;
  /** The memories are indexed by seat. */
  readonly #memories: Memory[] = [];
  /** This is null before the first key press and during a pause. */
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

  /** Plays at most one tick, because catching up after a delay would crash the snake before the player could react. */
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
