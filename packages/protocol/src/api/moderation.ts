import type { MapText } from "./maps.ts";
import type { ListedTournament } from "./tournaments.ts";

export const ACTS = ["kick", "mute", "rename", "ban"] as const;
export type ActKind = (typeof ACTS)[number];

/** The body of `POST /monitor/moderation/api/acts`. It names a player or an address. */
export interface ActRequest {
  readonly kind: ActKind;
  /** A public id. */
  readonly player?: string | undefined;
  readonly address?: string | undefined;
  /** What the player was called, for the log. */
  readonly name?: string | undefined;
  /** For all but a kick. */
  readonly minutes?: number | undefined;
  readonly newName?: string | undefined;
  readonly reason?: string | undefined;
}

export interface Act {
  readonly id: string;
  readonly at: string;
  readonly kind: ActKind;
  readonly name: string;
  /** Null for an act on a player, and empty once it is no longer kept. */
  readonly address: string | null;
  readonly newName: string;
  readonly reason: string;
  readonly until: string | null;
  readonly liftedAt: string | null;
}

export interface Seen {
  /** The public id. */
  readonly player: string;
  readonly name: string;
  readonly address: string;
}

export interface OnlinePlayer extends Seen {
  readonly claimed: boolean;
  readonly bot: boolean;
  readonly room: string;
  readonly mode: string;
}

export interface SaidLine {
  /** Its speaker is the one whom the report is about. */
  readonly isReported: boolean;
  readonly name: string;
  readonly text: string;
}

export interface Report extends Seen {
  readonly id: string;
  readonly at: string;
  readonly room: string;
  readonly reporter: string;
  readonly chat: readonly SaidLine[];
}

/** The reply to `GET /monitor/moderation/api`. Each list is cut at `MOST_SHOWN`, after the search. */
export interface Overview {
  readonly online: readonly OnlinePlayer[];
  readonly onlineCount: number;
  /** Named players, online or not, whom the search finds. */
  readonly found: readonly Omit<Seen, "address">[];
  readonly reports: readonly Report[];
  /** Newest first, with those in force before the rest. */
  readonly acts: readonly Act[];
  /** The posted maps that were last used, or the one whose link was searched for. */
  readonly maps: readonly MapText[];
  readonly tournaments: readonly ListedTournament[];
  readonly database: "none" | "away" | "ready";
}

export const MOST_SHOWN = 100;
