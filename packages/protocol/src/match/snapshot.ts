import type { EndReason, Match, Settings } from "@zmeika/rules";
import type { Continuity } from "../common/rooms.ts";
import type { Look, PlaceName } from "../common/appearance.ts";
import type { PlayerName } from "../common/player.ts";
import type { RoomListing } from "../lobby/messages.ts";

export type Phase = "waiting" | "countdown" | "running" | "finished";

/** After a player asks for a rematch, the other players' seats are kept for this long. */
export const KEPT_SEAT_SECONDS = 15;
/** This value replaces the level for a client that says it is a bot. */
export const REMOTE_BOT = "remote";

export interface SeatHolder extends PlayerName {
  readonly seat: number;
  /** This is the player's session id, which survives reconnections. It is empty while the player is not in the room. */
  readonly occupant: string;
  /** This is the level of one of the server's bots, or `REMOTE_BOT`. It is empty for a person. */
  readonly bot: string;
}

export interface KeptSeat extends SeatHolder {
  readonly away: boolean;
}

export interface SeatedPlayer extends SeatHolder {
  /** The server has made or dropped all of this player's turns up to this serial number. */
  readonly settledTurn: number;
  readonly look: Look;
}

export interface ChatLine extends PlayerName {
  /** The id rises with each line. */
  readonly id: number;
  /** The seat is null for a spectator. */
  readonly seat: number | null;
  readonly text: string;
}

/** A Placing is the result of one seat. */
export interface Placing {
  readonly seat: number;
  readonly score: number;
  readonly apples: number;
  readonly crashes: number;
  readonly left: boolean;
  /** If several seats have won, the match is a draw between them. */
  readonly won: boolean;
}

export interface Standing extends SeatHolder, Placing {
  readonly look: Look;
  /** The player counts as having left only because they were away when time ran out. */
  readonly awayAtEnd: boolean;
}

export interface Result {
  readonly round: number;
  readonly matchId: string;
  readonly place: PlaceName;
  readonly reason: EndReason;
  /** The best player comes first. */
  readonly standings: readonly Standing[];
}

/** A MatchSnapshot holds everything that is public about a match room, as plain data. */
export interface MatchSnapshot extends Continuity {
  readonly phase: Phase;
  /** The round counts the matches in this room from 1. */
  readonly round: number;
  /** This is the id of the current round's match. */
  readonly matchId: string;
  readonly place: PlaceName;
  /** This is the time of tick 1, in milliseconds on the server's clock. */
  readonly startsAt: number;
  readonly spectators: number;
  /** A private game is not in the list of games, and can be joined only by its id. */
  readonly private: boolean;
  /** With the present players, the match counts for the ladder. A bot's turn is then shown only after it is made. */
  readonly rated: boolean;
  /** The server chose the players. Nobody else can take a seat, and there is no rematch. */
  readonly arranged: boolean;
  /** This is the name of the tournament that the game belongs to. Otherwise it is empty. */
  readonly tournament: string;
  /** This names the game if the server has fixed its terms, as for a daily challenge. Otherwise it is empty. */
  readonly label: string;
  /** The most server bots in one game. */
  readonly mostBots: number;
  /** The server is stopping, and this is the room's last match. */
  readonly closing: boolean;
  /** This is the session id of the person who has been in the room longest. Seated people come before spectators. */
  readonly host: string;
  /** The last few lines, oldest first. */
  readonly chat: readonly ChatLine[];
  readonly players: readonly SeatedPlayer[];
  /** These seats wait for certain players: those of the last match, or those of an arranged match. */
  readonly kept: readonly KeptSeat[];
  /** The kept seats become free at this time on the server's clock. It is 0 until a player asks for a rematch. */
  readonly keptUntil: number;
  /** These spectators wait for kept seats to become free, in the order in which they asked. */
  readonly queue: readonly (PlayerName & { readonly occupant: string })[];
  /** Before the start, the match holds the seated players' snakes in their corners. */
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
  /** This is true if the host is seated and connected. */
  readonly attended: boolean;
  /** Only a tournament's game has this name. */
  readonly tournament?: string;
}

export function isServerBot({ bot }: SeatHolder): boolean {
  return bot !== "" && bot !== REMOTE_BOT;
}
