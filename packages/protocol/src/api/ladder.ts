import type { RatedPlayer } from "./players.ts";

export const LADDER_KINDS = ["people", "bots"] as const;
export const LADDER_PERIODS = ["month", "all"] as const;

export interface LadderQuery {
  /** Without a kind, both people and bots are listed. */
  readonly kind?: (typeof LADDER_KINDS)[number] | undefined;
  readonly period?: (typeof LADDER_PERIODS)[number] | undefined;
  readonly next?: string | undefined;
}

export interface ServerBotRating {
  readonly level: string;
  readonly rating: number;
}

export interface LadderPage {
  /** The best come first, and provisional ratings come last. For a month, `games` and `wins` count only that month. */
  readonly players: readonly (RatedPlayer & { readonly rank: number })[];
  readonly next: string | null;
  readonly levels: readonly ServerBotRating[];
}

/** Players with claimed names wait in this room for a rated match. */
export const LADDER_ROOM = "ladder";
export const OFFER_AFTER_SECONDS = 10;

export interface LadderNotices {
  /** The client accepts the offered bot with the message `accept`. Until then, the search continues. */
  offer: ServerBotRating;
  /** That room keeps a seat for the player. */
  matched: { readonly roomId: string };
}
