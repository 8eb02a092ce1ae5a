import type { PlayerRecords } from "./records.ts";
import type { ListedTournament } from "./tournaments.ts";

/** The reply to `GET /api/features`. */
export interface Features {
  /** With a database, the server has claimed names, history, a ladder, blocks and reports. */
  readonly database: boolean;
  readonly chat: boolean;
  /** Players may post their own maps. */
  readonly maps: boolean;
}

/** A RatedPlayer is a player with a claimed name and a rating. */
export interface RatedPlayer {
  readonly name: string;
  readonly bot: boolean;
  readonly rating: number;
  readonly provisional: boolean;
  readonly games: number;
  readonly wins: number;
}

export interface Rival {
  /** For one of the server's bots, the name is its level. */
  readonly name: string;
  readonly serverBot: boolean;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Profile extends RatedPlayer, PlayerRecords {
  /** People and bots are ranked separately. The rank is null before the first rated game. */
  readonly rank: number | null;
  readonly owner: string | null;
  readonly bots: readonly string[];
  /** The oldest come first. Recent games have one entry each, and older games one entry per day. */
  readonly ratings: readonly { readonly at: string; readonly rating: number }[];
  /** These are the five highest scores in games of any kind. */
  readonly bestScores: readonly { readonly score: number; readonly match: string; readonly at: string }[];
  readonly rivals: readonly Rival[];
  /** The player entered these tournaments. The newest comes first. */
  readonly tournaments: readonly ListedTournament[];
}

export interface Block {
  /** This is the blocked player's public id. */
  readonly player: string;
  readonly name: string;
}

/** The reply to `GET /api/me`. */
export interface Me {
  /** This is the player's public id. */
  readonly player: string;
  /** This is null for a guest. */
  readonly named: (RatedPlayer & Pick<Profile, "rank" | "owner">) | null;
  readonly bots: readonly (RatedPlayer & { readonly hasKey: boolean })[];
  readonly blocks: readonly Block[];
  /** The blocked players had these public ids before they replaced their keys. */
  readonly formerlyBlocked: readonly string[];
  readonly hasRecoveryCode: boolean;
  /** This key belonged to a named player or a bot, and has been replaced or revoked. */
  readonly retired: boolean;
  /** The operator has recently given the player this name. */
  readonly renamedTo: string | null;
}

export const MOST_BOTS_OWNED = 10;
export const MOST_BLOCKS = 200;
