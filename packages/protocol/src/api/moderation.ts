import type { ListedClass } from "./classes.ts";
import type { MapText } from "./maps.ts";
import type { ListedTournament } from "./tournaments.ts";

/** These acts stay in force for a time. */
const SANCTIONS = ["mute", "rename", "ban"] as const;
/** These acts apply only to a claimed name. */
const NAME_ACTS = ["giveBack", "free"] as const;
export const ACTS = ["kick", ...SANCTIONS, ...NAME_ACTS] as const;
export type ActKind = (typeof ACTS)[number];

export function isSanction(kind: ActKind): boolean {
  return SANCTIONS.some((each) => each === kind);
}

export function isNameAct(kind: ActKind): boolean {
  return NAME_ACTS.some((each) => each === kind);
}

/** The reply to an act. `giveBack` makes a recovery code, and `free` gives the player another name. */
export interface ActReply {
  readonly code?: string;
  readonly newName?: string;
}

/** The body of `POST /monitor/moderation/api/acts`. It names a player or an address. */
export interface ActRequest {
  readonly kind: ActKind;
  /** This is the player's public id. */
  readonly player?: string | undefined;
  readonly address?: string | undefined;
  /** The log shows this as the player's name. */
  readonly name?: string | undefined;
  /** A mute, a rename and a ban last this many minutes. */
  readonly minutes?: number | undefined;
  readonly newName?: string | undefined;
  readonly reason?: string | undefined;
}

export interface Act {
  readonly id: string;
  readonly at: string;
  readonly kind: ActKind;
  readonly name: string;
  /** The player has had another name since, and has this one now. */
  readonly presentName?: string;
  /** The address is null for an act on a player, and empty after it has been deleted. */
  readonly address: string | null;
  readonly newName: string;
  readonly reason: string;
  readonly until: string | null;
  readonly liftedAt: string | null;
}

export interface PlayerAtAddress {
  /** This is the player's public id. */
  readonly player: string;
  readonly name: string;
  readonly address: string;
}

export interface OnlinePlayer extends PlayerAtAddress {
  readonly claimed: boolean;
  readonly bot: boolean;
  readonly room: string;
  readonly mode: string;
}

export interface SaidLine {
  /** This is true if the reported player wrote the line. */
  readonly isReported: boolean;
  readonly name: string;
  readonly text: string;
}

export interface Report extends PlayerAtAddress {
  readonly id: string;
  readonly at: string;
  readonly room: string;
  readonly presentName?: string;
  readonly reporter: string;
  readonly chat: readonly SaidLine[];
}

/** The reply to `GET /monitor/moderation/api`. Each list is cut at `MOST_SHOWN`, after the search. */
export interface Overview {
  readonly online: readonly OnlinePlayer[];
  readonly onlineCount: number;
  /** These players with claimed names match the search, whether they are online or not. */
  readonly found: readonly Omit<PlayerAtAddress, "address">[];
  readonly reports: readonly Report[];
  /** Acts that are in force come first. Within each group, the newest come first. */
  readonly acts: readonly Act[];
  /** These are the most recently used posted maps, or the one map whose link was searched for. */
  readonly maps: readonly MapText[];
  readonly tournaments: readonly ListedTournament[];
  readonly classes: readonly ListedClass[];
  readonly database: "none" | "away" | "ready";
}

export const MOST_SHOWN = 100;
