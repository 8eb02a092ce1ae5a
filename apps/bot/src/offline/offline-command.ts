import { type View, viewOf } from "@zmeika/brains";
import { counted } from "@zmeika/client";
import {
  createMatch,
  type GameMap,
  isClassic,
  type Settings,
  type SettingsChoice,
  settingsOnMap,
} from "@zmeika/rules";
import type { BrainOptions } from "../brains/find-brain.ts";
import type { Pool } from "./pool.ts";
import type { RunSettings } from "./run-settings.ts";

/** The arena and a tournament both take these options. */
export interface OfflineCommand extends BrainOptions {
  /** The brains are given as the user typed them. */
  readonly brains: readonly string[];
  readonly choice: SettingsChoice;
  readonly map: GameMap | null;
  readonly seed: number;
  readonly timeoutMs: number;
  readonly threads: number;
  readonly json: boolean;
  /** Each game is saved in this folder. */
  readonly replays?: string | undefined;
  /** This signal stops the games. The command then reports the games that are over. */
  readonly signal: AbortSignal;
  readonly progress: { show(played: number, all: number): void; clear(): void };
  readonly print: (text: string) => void;
  readonly warn: (line: string) => void;
}

/** Returns the settings for this number of players, and a view for testing that a program starts. */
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

/** Returns a text such as `120 s at speed 8 on 21x21, seed 1`. */
export function describeTerms(settings: Settings, { map, seed }: OfflineCommand): string {
  if (isClassic(settings)) return `classic Snake, seed ${seed}`;
  const { width, height, duration, speed, hunters } = settings;
  const field = map ? `${map.name} (${width}x${height})` : `${width}x${height}`;
  const chase = hunters > 0 ? ` with ${counted(hunters, "hunter")}` : "";
  return `${duration} s at speed ${speed} on ${field}${chase}, seed ${seed}`;
}
