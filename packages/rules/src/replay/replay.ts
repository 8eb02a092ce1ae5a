import type { Direction } from "../grid/grid.ts";
import { isUntimed, type Settings } from "../match/settings.ts";

export const REPLAY_FORMAT = "zmeika-replay";
/** This is the latest version. Versions differ only in the settings that a reader must know. */
export const REPLAY_VERSION = 4;
/** This is twice the size of an hour's match in which four snakes keep crashing at top speed. */
export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;

export const PRESENCE_CHANGES = ["left", "away", "back"] as const;
export type PresenceChange = (typeof PRESENCE_CHANGES)[number];

export const MOVE_LETTERS: Readonly<Record<Direction, string>> = {
  up: "u",
  right: "r",
  down: "d",
  left: "l",
};
export const NO_MOVE = ".";

type XY = readonly [x: number, y: number];

export interface ReplayPlayer {
  readonly name: string;
  /** The server made up the name, so the name may be shown in the reader's language. */
  readonly unnamed?: boolean | undefined;
  /** `pattern`, `head` and `place` only affect drawing, so a reader may ignore values that it does not know. */
  readonly pattern?: string | undefined;
  readonly head?: string | undefined;
}

/** Records what happened in a match. Playing it back needs no random seed and no bot. */
export interface Replay {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: 1 | 2 | 3 | typeof REPLAY_VERSION;
  readonly settings: Settings;
  readonly map: { readonly name: string; readonly text: string } | null;
  readonly place?: string | undefined;
  /** The players are indexed by seat. `moves` has one letter for each tick, and `score` is the final score. */
  readonly players: readonly (ReplayPlayer & { readonly moves: string; readonly score: number })[];
  readonly apples: readonly (readonly [tick: number, cell: XY])[];
  readonly respawns: readonly (readonly [tick: number, seat: number, body: readonly XY[]])[];
  /** Each change takes effect after its tick and before the next one. */
  readonly presence: readonly (readonly [tick: number, seat: number, change: PresenceChange])[];
}

/** Returns the lowest version whose readers would play the match correctly. */
export function versionFor(settings: Settings, hasAppleMoved: boolean): Replay["version"] {
  if (isUntimed(settings)) return 4;
  if (hasAppleMoved) return 3;
  return settings.hunters > 0 && settings.headStart > 0 ? 2 : 1;
}

export class ReplayError extends Error {
  override readonly name = "ReplayError";
  readonly kind: "oversized" | "encoding" | "truncated" | "foreign" | "newer" | "damaged";

  constructor(kind: ReplayError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Call this with a file's size before reading the file. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES)
    throw new ReplayError("oversized", "This file is too large to be a replay, which is at most 8 MiB.");
}
