import type { RatedPlayer } from "./players.ts";

export const LADDER_KINDS = ["people", "bots"] as const;
export const LADDER_PERIODS = ["month", "all"] as const;

export interface LadderQuery {
  /** Without it, both. */
  readonly kind?: (typeof LADDER_KINDS)[number] | undefined;
  readonly period?: (typeof LADDER_PERIODS)[number] | undefined;
  readonly next?: string | undefined;
}

export interface ServerBotRating {
  readonly level: string;
  readonly rating: number;
}

export interface LadderPage {
  /** Best first, and the provisional after the sure. For a month, `games` and `wins` are that month's. */
  readonly players: readonly (RatedPlayer & { readonly rank: number })[];
  readonly next: string | null;
  readonly levels: readonly ServerBotRating[];
}

/** The room in which named players wait for a rated match. */
export const LADDER_ROOM = "ladder";
export const OFFER_AFTER_SECONDS = 10;

export interface LadderNotices {
  /** The message `accept` takes it. The search goes on meanwhile. */
  offer: ServerBotRating;
  /** A seat is kept there. */
  matched: { readonly roomId: string };
}
