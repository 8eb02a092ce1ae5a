import type { GameResult, Standing, Tie } from "@zmeika/competition";
import type { Settings } from "@zmeika/rules";
import type { PlaceName } from "../common/appearance.ts";
import type { Named } from "../common/names.ts";
import type { RefusalData } from "../refusals/refusal.ts";

/** This room takes the join options `tournament` and `key`, and sends `TournamentNotices`. */
export const TOURNAMENT_ROOM = "tournament";

export const TOURNAMENT_FORMATS = ["round-robin", "swiss", "knockout"] as const;
export const TOURNAMENT_ADMITS = ["both", "people", "bots"] as const;
export const MAX_TOURNAMENT_NAME_LENGTH = 48;
export const MOST_GAMES_A_PAIRING = 8;
/** An entrant who does not take their seat within this time forfeits the game. */
export const TOURNAMENT_KEEP_SECONDS = 30;
/** This is the time from a result until the entrants are called to their next games. */
export const TOURNAMENT_BREAK_SECONDS = 8;
/** A pause ends after this long without a game, so that an absent organiser cannot stop the tournament for ever. */
export const TOURNAMENT_PAUSE_MINUTES = 10;

export interface TournamentTerms {
  readonly format: (typeof TOURNAMENT_FORMATS)[number];
  readonly seats: number;
  /** Each pairing plays this many games. */
  readonly games: number;
  readonly admits: (typeof TOURNAMENT_ADMITS)[number];
  readonly settings: Omit<Settings, "players">;
  /** The map is empty for an open field. */
  readonly map: string;
  /** Without a place, each game gets a random one. */
  readonly place?: PlaceName | undefined;
}

/** The body of `POST /api/tournaments`. */
export interface TournamentRequest extends Partial<Omit<TournamentTerms, "settings">> {
  readonly name: string;
  readonly settings?: Partial<Settings>;
  readonly listed?: boolean;
  /** If this is set, the tournament starts by itself after so many minutes. */
  readonly startsInMinutes?: number;
}

export interface ListedTournament {
  readonly id: string;
  readonly name: string;
  readonly phase: "open" | "running" | "finished";
  readonly format: TournamentTerms["format"];
  readonly createdAt: string;
  readonly entrantCount: number;
  /** In a player's list, this is that player's final rank. It is null until the tournament is finished. */
  readonly place: number | null;
}

export interface TournamentEntrant extends Named {
  readonly id: string;
  readonly claimed: boolean;
  readonly bot: boolean;
  /** The level is set only for one of the server's bots. */
  readonly level: string | null;
  /** A removed entrant forfeits their remaining games. */
  readonly removed: boolean;
}

/** An entrant is given by their index in `Tournament.entrants`. */
export interface TournamentStanding extends Omit<Standing, "share"> {
  readonly name: string;
}

export interface Pairing {
  /** This is the id of the game. */
  readonly id: string;
  readonly round: number;
  /** The entrants are ordered by seat. */
  readonly entrants: readonly number[];
}

export interface TournamentGame extends Pairing, GameResult {
  /** The match's id is null if the game was forfeited because an entrant was removed. */
  readonly match: string | null;
  /** The organiser can order this game to be played again. */
  readonly mayRepeat: boolean;
}

/** The reply to `GET /api/tournaments/ID`. */
export interface Tournament extends TournamentTerms {
  readonly id: string;
  readonly name: string;
  readonly phase: ListedTournament["phase"];
  readonly listed: boolean;
  /** This is null if the organiser has deleted their data. */
  readonly organiser: string | null;
  readonly startsAt: string | null;
  readonly paused: boolean;
  readonly endedEarly: boolean;
  /** `round` is the last round that has begun, and `rounds` is the number of rounds. */
  readonly round: number;
  readonly rounds: number;
  readonly played: number;
  /** This is the time until the next games, during a break. */
  readonly breakMs: number | null;
  readonly entrants: readonly TournamentEntrant[];
  /** The best entrant comes first. */
  readonly standings: readonly TournamentStanding[];
  readonly ties: readonly Tie[];
  readonly playing: readonly (Pairing & { readonly room: string })[];
  /** The list holds each entrant's next game, if that game is known. */
  readonly next: readonly Pairing[];
  /** This is the entrant index of the player whose key came with the request. */
  readonly own: number | null;
  readonly isOrganiser: boolean;
}

export interface TournamentNotices {
  tournament: Tournament;
  refused: RefusalData;
}
