import type { GameResult, Standing, Tie } from "@zmeika/competition";
import type { Settings } from "@zmeika/rules";
import type { PlaceName } from "../common/appearance.ts";
import type { Named } from "../common/names.ts";
import type { RefusalData } from "../refusals/refusal.ts";

/** It takes the join options `tournament` and `key`, and sends `TournamentNotices`. */
export const TOURNAMENT_ROOM = "tournament";

export const TOURNAMENT_FORMATS = ["round-robin", "swiss", "knockout"] as const;
export const TOURNAMENT_ADMITS = ["both", "people", "bots"] as const;
export const MAX_TOURNAMENT_NAME_LENGTH = 48;
export const MOST_GAMES_A_PAIRING = 8;
/** A seat is kept so long, and then its game is forfeited. */
export const TOURNAMENT_KEEP_SECONDS = 30;
/** From a result to the next call to the seats. */
export const TOURNAMENT_BREAK_SECONDS = 8;
/** A pause ends by itself after so long without a game, so that an organiser who has gone stalls nothing. */
export const TOURNAMENT_PAUSE_MINUTES = 10;

export interface TournamentTerms {
  readonly format: (typeof TOURNAMENT_FORMATS)[number];
  readonly seats: number;
  /** In each pairing. */
  readonly games: number;
  readonly admits: (typeof TOURNAMENT_ADMITS)[number];
  readonly settings: Omit<Settings, "players">;
  /** Empty for an open field. */
  readonly map: string;
  /** Without one, chance picks for each game. */
  readonly place?: PlaceName | undefined;
}

/** The body of `POST /api/tournaments`. */
export interface TournamentRequest extends Partial<Omit<TournamentTerms, "settings">> {
  readonly name: string;
  readonly settings?: Partial<Settings>;
  readonly listed?: boolean;
  /** It then starts without its organiser. */
  readonly startsInMinutes?: number;
}

export interface ListedTournament {
  readonly id: string;
  readonly name: string;
  readonly phase: "open" | "running" | "finished";
  readonly format: TournamentTerms["format"];
  readonly createdAt: string;
  readonly entrantCount: number;
  /** Of the player whom the list is about, once it is finished. */
  readonly place: number | null;
}

export interface TournamentEntrant extends Named {
  readonly id: string;
  readonly claimed: boolean;
  readonly bot: boolean;
  /** Of one of the server's bots. */
  readonly level: string | null;
  /** They forfeit what is left. */
  readonly removed: boolean;
}

/** An entrant is given by their index in `Tournament.entrants`. */
export interface TournamentStanding extends Omit<Standing, "share"> {
  readonly name: string;
}

export interface Pairing {
  /** Of this game. */
  readonly id: string;
  readonly round: number;
  /** By seat. */
  readonly entrants: readonly number[];
}

export interface TournamentGame extends Pairing, GameResult {
  /** Null where a removal settled it. */
  readonly match: string | null;
  /** The organiser can have it played again. */
  readonly mayRepeat: boolean;
}

/** The reply to `GET /api/tournaments/ID`. */
export interface Tournament extends TournamentTerms {
  readonly id: string;
  readonly name: string;
  readonly phase: ListedTournament["phase"];
  readonly listed: boolean;
  /** Null once they have deleted their data. */
  readonly organiser: string | null;
  readonly startsAt: string | null;
  readonly paused: boolean;
  readonly endedEarly: boolean;
  /** The last that has begun, and how many there are. */
  readonly round: number;
  readonly rounds: number;
  readonly played: number;
  /** Until the next games, while none is being played. */
  readonly breakMs: number | null;
  readonly entrants: readonly TournamentEntrant[];
  /** Best first. */
  readonly standings: readonly TournamentStanding[];
  readonly ties: readonly Tie[];
  readonly playing: readonly (Pairing & { readonly room: string })[];
  /** Each entrant's next game, where that is known. */
  readonly next: readonly Pairing[];
  /** Of the player whose key came with the request. */
  readonly own: number | null;
  readonly isOrganiser: boolean;
}

export interface TournamentNotices {
  tournament: Tournament;
  refused: RefusalData;
}
