import type { Named, Placing } from "@zmeika/protocol";
import { END_REASONS, type Settings } from "@zmeika/rules";
import type { PlayerKind } from "../players/player.ts";

export interface RecordedPlayer extends Named {
  readonly seat: number;
  readonly id: string;
  readonly kind: PlayerKind;
}

/** All that lasts of a match. */
export interface MatchRecord {
  readonly id: string;
  readonly room: string;
  /** ISO 8601. */
  readonly finishedAt: string;
  /** The server chose its players. */
  readonly arranged: boolean;
  readonly settings: Settings;
  /** Its name; empty for an open field. */
  readonly map: string;
  /** By seat. */
  readonly players: readonly RecordedPlayer[];
  /** Best first. */
  readonly standings: readonly Placing[];
  readonly reason: RecordedReason;
  /** The text of its file. */
  readonly replay: string;
}

/** `interrupted` is the server's doing: an operator, a stop or a fault. */
export const RECORDED_REASONS = [...END_REASONS, "interrupted"] as const;
export type RecordedReason = (typeof RECORDED_REASONS)[number];
