import type { EndReason, Match, Settings } from "@zmeika/rules";
import type { Look, PlaceName } from "../common/appearance.ts";
import type { PlayerName } from "../common/player.ts";
import type { RoomListing } from "../lobby/messages.ts";

export const PHASES = ["waiting", "countdown", "running", "finished"] as const;
export type Phase = (typeof PHASES)[number];

/** After somebody has asked for a rematch, how long the others' seats are kept for them. */
export const KEPT_SEAT_SECONDS = 15;
/** In place of a level, for a client that says it is a bot. */
export const REMOTE_BOT = "remote";

export interface SeatHolder extends PlayerName {
  readonly seat: number;
  /** Their session id, which stays the same through reconnections; empty while they are not in the room. */
  readonly occupant: string;
  /** The level of one of the server's own bots, or `REMOTE_BOT`; empty for a person. */
  readonly bot: string;
}

export interface KeptSeat extends SeatHolder {
  readonly away: boolean;
}

export interface SeatedPlayer extends SeatHolder {
  /** The serial up to which all of this player's turns have been made or dropped. */
  readonly settledTurn: number;
  readonly look: Look;
}

export interface ChatLine extends PlayerName {
  /** Rises by one with each line. */
  readonly id: number;
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly text: string;
}

/** How one seat did. */
export interface Placing {
  readonly seat: number;
  readonly score: number;
  readonly apples: number;
  readonly crashes: number;
  readonly left: boolean;
  /** Several winners are a draw between them. */
  readonly won: boolean;
}

export type Standing = SeatHolder & Placing & { readonly look: Look };

export interface Result {
  readonly round: number;
  readonly matchId: string;
  readonly place: PlaceName;
  readonly reason: EndReason;
  /** Best first. */
  readonly standings: readonly Standing[];
}

/** Everything public about a match room, as plain data. */
export interface MatchSnapshot {
  readonly phase: Phase;
  /** Counts the matches in this room from 1. */
  readonly round: number;
  /** Of this round's match. */
  readonly matchId: string;
  readonly place: PlaceName;
  /** When tick 1 falls, in milliseconds on the server's clock. */
  readonly startsAt: number;
  readonly spectators: number;
  /** It is in no list, and only its id leads to it. */
  readonly private: boolean;
  /** With the present players it counts for the ladder, and a bot's turn shows only once it is made. */
  readonly rated: boolean;
  /** The server chose the players. It takes no one else, and has no rematch. */
  readonly arranged: boolean;
  /** Of the server's own, that one game may have. */
  readonly mostBots: number;
  /** The server is stopping, and this is the room's last match. */
  readonly closing: boolean;
  /** The session id of the person who has been here longest, and of a seated one if there is any. */
  readonly host: string;
  /** The last few lines, oldest first. */
  readonly chat: readonly ChatLine[];
  readonly players: readonly SeatedPlayer[];
  /** Seats that wait for somebody: after a match for its players, and in an arranged one. */
  readonly kept: readonly KeptSeat[];
  /** Watchers who get the kept seats that come free, first come first. */
  readonly queue: readonly (PlayerName & { readonly occupant: string })[];
  /** Before the start it holds the seated players' snakes in their corners. */
  readonly match: Match;
  /** The last match's result. It stays until a rematch is running. */
  readonly result: Result | null;
}

/** The part of a snapshot that a tick changes. */
export interface Play extends Pick<MatchSnapshot, "match" | "startsAt"> {
  readonly players: readonly Pick<SeatedPlayer, "seat" | "settledTurn">[];
}

export interface MatchListing extends RoomListing, Settings {
  readonly phase: Phase;
  readonly spectators: number;
  /** The host is seated and connected. */
  readonly attended: boolean;
}

export function isServerBot({ bot }: SeatHolder): boolean {
  return bot !== "" && bot !== REMOTE_BOT;
}
