import type { GameResult, Scores, Standing, Tie } from "@zmeika/competition";
import type { Settings } from "@zmeika/rules";
import type { PlaceName } from "../common/appearance.ts";
import type { Named } from "../common/names.ts";
import type { RefusalData } from "../refusals/refusal.ts";

/** This room takes the join options `tournament` and `key`, and sends `TournamentNotices`. */
export const TOURNAMENT_ROOM = "tournament";

export const TOURNAMENT_FORMATS = ["round-robin", "swiss", "knockout"] as const;
/** The organiser sends these as `POST /api/tournaments/ID/ORDER`. */
export const TOURNAMENT_ORDERS = ["start", "pause", "resume", "finish", "open-entry", "close-entry"] as const;
export type TournamentOrder = (typeof TOURNAMENT_ORDERS)[number];
export const TOURNAMENT_ADMITS = ["both", "people", "bots"] as const;
export const MAX_TOURNAMENT_NAME_LENGTH = 48;
export const MOST_GAMES_A_PAIRING = 8;
/** An entrant who does not take their seat within this time forfeits the game. */
export const TOURNAMENT_KEEP_SECONDS = 30;
/** This is the time from a result until the entrants are called to their next games. */
export const TOURNAMENT_BREAK_SECONDS = 8;
/** A pause ends after this long without a game, so that an absent organiser cannot stop the tournament for ever. */
export const TOURNAMENT_PAUSE_MINUTES = 10;

/** If the start time has passed without two entrants, the tournament starts this long after the latest entry. */
export const LATE_START_SECONDS = 60;
export const MOST_CORRECTIONS = 50;
export const MAX_REASON_LENGTH = 140;
/** A correction may give no higher score. */
export const MOST_SCORE = 99_999;

export interface TournamentTerms {
  readonly format: (typeof TOURNAMENT_FORMATS)[number];
  readonly seats: number;
  /** Each pairing plays this many games. */
  readonly games: number;
  /** In a knockout of duels, the losers of the semi-finals play each other. */
  readonly thirdPlace: boolean;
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
  /** This is true for an entrant who was removed or has withdrawn. They forfeit their remaining games. */
  readonly removed: boolean;
  /** An entrant who has withdrawn keeps the rank that their results give, and any other removed entrant ranks last. */
  readonly withdrew: boolean;
  /** A latecomer to a Swiss joined after this round. For all others it is null. */
  readonly joinedAfter: number | null;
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

/** A Correction is the organiser's change of a game's scores. */
export interface Correction extends Omit<TournamentGame, "mayRepeat"> {
  readonly was: Scores;
  readonly reason: string;
  readonly at: string;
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
  /** People can enter now: before the start, or while the organiser lets latecomers into a Swiss. */
  readonly takesEntries: boolean;
  /** The organiser can let latecomers in, because a Swiss round has not begun. */
  readonly mayOpenEntry: boolean;
  readonly endedEarly: boolean;
  /** `round` is the last round that has begun, and `rounds` is the number of rounds. */
  readonly round: number;
  readonly rounds: number;
  readonly played: number;
  /** This is the time until the next games during a break, or until a start by the clock. */
  readonly breakMs: number | null;
  readonly entrants: readonly TournamentEntrant[];
  /** The best entrant comes first. */
  readonly standings: readonly TournamentStanding[];
  /** These entrants get a medal. The list is empty until the end, and if a knockout ended before its final. */
  readonly podium: readonly number[];
  readonly ties: readonly Tie[];
  /** The earliest correction comes first. */
  readonly corrections: readonly Correction[];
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
