import type { Named, Placing } from "@zmeika/protocol";
import { END_REASONS, type Settings } from "@zmeika/rules";
import type { Player } from "../players/player.ts";

export interface RecordedPlayer extends Named, Player {
  readonly seat: number;
}

/** All that lasts of a match. */
export interface MatchRecord {
  readonly id: string;
  readonly room: string;
  /** ISO 8601. */
  readonly finishedAt: string;
  /** The server chose its players. */
  readonly arranged: boolean;
  /** Set if its result counts in a contest. The fields name that contest in the log. */
  readonly contest?: Readonly<Record<string, string>> | undefined;
  readonly private: boolean;
  readonly rated: boolean;
  /** Of the room's creator. It is neither logged here nor stored. */
  readonly address: string;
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
