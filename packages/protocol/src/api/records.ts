import type { Named } from "../common/names.ts";
import type { AchievementId } from "./achievements.ts";
import type { GameKind } from "./game-kind.ts";

export const MOST_RECORDS = 100;
/** A player keeps best scores for this many kinds of game, besides classic Snake. */
export const MOST_KINDS = 30;

/** Names the stored match in which something was achieved. */
interface InMatch {
  readonly match: string;
  /** The time is in ISO 8601. */
  readonly at: string;
}

/** This is one player's best run of classic Snake. */
export interface ClassicRecord extends Named, InMatch {
  /** Of equal scores, the earlier one ranks higher. */
  readonly rank: number;
  readonly claimed: boolean;
  /** This is true for the player whose key came with the request. */
  readonly own: boolean;
  readonly score: number;
}

/** The reply to `GET /api/records`. */
export interface RecordTable {
  /** The best comes first. */
  readonly records: readonly ClassicRecord[];
  /** This is the asker's record, even if it is below the table. */
  readonly own: ClassicRecord | null;
}

export interface Best extends InMatch {
  readonly kind: GameKind;
  readonly score: number;
  /** This is the score that it beat, or 0. Only the player and a bot's owner are told. */
  readonly previous?: number;
}

export interface Earned {
  readonly id: AchievementId;
  /** This is null if the match is private, and the asker may not see it. */
  readonly match: string | null;
  readonly at: string;
}

/** The reply to `GET /api/me/records`. A profile has these fields too. */
export interface PlayerRecords {
  /** Classic Snake comes first, and then the kinds that were played most recently. */
  readonly bests: readonly Best[];
  readonly achievements: readonly Earned[];
}
