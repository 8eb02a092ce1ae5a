import type { ListedTournament } from "./tournaments.ts";

/** The reply to `GET /api/features`. */
export interface Features {
  /** There are names, history, a ladder, blocks and reports. */
  readonly database: boolean;
  readonly chat: boolean;
  /** Players may post their own. */
  readonly maps: boolean;
}

/** A claimed name, with its rated games. */
export interface RatedPlayer {
  readonly name: string;
  readonly bot: boolean;
  readonly rating: number;
  readonly provisional: boolean;
  readonly games: number;
  readonly wins: number;
}

export interface Rival {
  /** For one of the server's bots, its level. */
  readonly name: string;
  readonly serverBot: boolean;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Profile extends RatedPlayer {
  /** Among the people, or among the bots; null before the first rated game. */
  readonly rank: number | null;
  readonly owner: string | null;
  readonly bots: readonly string[];
  /** Oldest first: after each of the latest games, and before those after each day. */
  readonly ratings: readonly { readonly at: string; readonly rating: number }[];
  readonly bestScores: readonly { readonly score: number; readonly match: string; readonly at: string }[];
  readonly rivals: readonly Rival[];
  /** Those that they entered, newest first. */
  readonly tournaments: readonly ListedTournament[];
}

export interface Block {
  /** Their public id. */
  readonly player: string;
  readonly name: string;
}

/** The reply to `GET /api/me`. */
export interface Me {
  /** The public id. */
  readonly player: string;
  /** Null for a guest. */
  readonly named: (RatedPlayer & Pick<Profile, "rank" | "owner">) | null;
  readonly bots: readonly (RatedPlayer & { readonly hasKey: boolean })[];
  readonly blocks: readonly Block[];
}

export const MOST_BOTS_OWNED = 10;
export const MOST_BLOCKS = 200;
