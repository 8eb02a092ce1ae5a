import type { EndReason, Match, Settings } from "@zmeika/rules";
import type { RoomListing } from "../lobby/messages.ts";

export const PHASES = ["waiting", "countdown", "running", "finished"] as const;
export type Phase = (typeof PHASES)[number];

export interface SeatedPlayer {
  readonly seat: number;
  readonly name: string;
  /** The session id of the connection in this seat; empty once the player has left. */
  readonly occupant: string;
  /** The level of one of the server's own bots; empty for everybody else. */
  readonly bot: string;
  /** The serial up to which all of this player's turns have been made or dropped. */
  readonly settledTurn: number;
}

export interface ChatLine {
  /** Rises by one with each line. */
  readonly id: number;
  readonly name: string;
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly text: string;
}

export interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly score: number;
  readonly apples: number;
  readonly crashes: number;
  readonly left: boolean;
  /** Several winners are a draw between them. */
  readonly won: boolean;
}

export interface Result {
  readonly round: number;
  readonly reason: EndReason;
  /** Best first. */
  readonly standings: readonly Standing[];
}

/** Everything public about a match room, as plain data. */
export interface MatchSnapshot {
  readonly phase: Phase;
  /** Counts the matches in this room from 1. */
  readonly round: number;
  /** When tick 1 falls, in milliseconds on the server's clock. */
  readonly startsAt: number;
  readonly spectators: number;
  /** It is in no list, and only its id leads to it. */
  readonly private: boolean;
  /** The server is stopping, and this is the room's last match. */
  readonly closing: boolean;
  /** The session id of the creator or, once they have left, of whoever has been here longest. */
  readonly host: string;
  /** The last few lines, oldest first. */
  readonly chat: readonly ChatLine[];
  readonly players: readonly SeatedPlayer[];
  /** Before the start it holds the seated players' snakes in their corners. */
  readonly match: Match;
  /** The last match's result. It stays until a rematch is running. */
  readonly result: Result | null;
}

export interface MatchListing extends RoomListing, Settings {
  readonly phase: Phase;
  readonly spectators: number;
}
