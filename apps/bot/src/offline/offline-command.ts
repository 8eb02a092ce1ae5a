import { type View, viewOf } from "@zmeika/brains";
import { createMatch, type GameMap, type Settings, type SettingsChoice, settingsOnMap } from "@zmeika/rules";
import type { BrainOptions } from "../brains/find-brain.ts";
import type { RunSettings } from "./play-game.ts";
import type { Pool } from "./pool.ts";

/** What the arena and a tournament are both told. */
export interface OfflineCommand extends BrainOptions {
  /** As they were typed. */
  readonly brains: readonly string[];
  readonly choice: SettingsChoice;
  readonly map: GameMap | null;
  readonly seed: number;
  readonly timeoutMs: number;
  readonly threads: number;
  readonly json: boolean;
  /** A folder in which to save each game. */
  readonly replays?: string | undefined;
  /** Stops the games, and leads to a report of those that are over. */
  readonly signal: AbortSignal;
  readonly progress: { show(played: number, all: number): void; clear(): void };
  readonly print: (text: string) => void;
  readonly warn: (line: string) => void;
}

/** The settings for so many players, and the view on which a program is tried. */
export function termsOf(
  { choice, map, timeoutMs }: OfflineCommand,
  players: number,
): { settings: Settings; firstView: View } {
  const settings = settingsOnMap({ ...choice, players }, map);
  return {
    settings,
    firstView: viewOf(createMatch(settings, map), 0, { timeLimitMs: timeoutMs, wasLate: false }),
  };
}

export function poolFor({ dist, threads, signal }: OfflineCommand, run: RunSettings): Pool {
  return { script: new URL("game-worker.js", dist), workerData: run, threads, signal };
}

/** Such as `120 s at speed 8 on 21x21, seed 1`. */
export function describeTerms(
  { width, height, duration, speed, hunters }: Settings,
  { map, seed }: OfflineCommand,
): string {
  const field = map ? `${map.name} (${width}x${height})` : `${width}x${height}`;
  const chase = hunters > 0 ? ` with ${hunters} ${hunters === 1 ? "hunter" : "hunters"}` : "";
  return `${duration} s at speed ${speed} on ${field}${chase}, seed ${seed}`;
}
