import type { Entrant, Game, Plan } from "./competition.ts";
import type { Tie } from "./knockout.ts";
import type { Standing } from "./standings.ts";

export interface ReportedFault {
  readonly fault: string;
  readonly count: number;
  /** The fault first happened in this game, on this tick. */
  readonly game: number;
  readonly tick: number;
}

export interface ReportedEntrant {
  readonly name: string;
  /** This says why the entrant did not start. It is null if the entrant started. */
  readonly problem: string | null;
  readonly faultKinds: readonly ReportedFault[];
  /** `asked` counts the views that the entrant got, and `slow` those for which it took longer than live play allows. */
  readonly asked: number;
  readonly slow: number;
}

/** The figures have no names, because a report holds thousands of them. */
export type SeatCounts = readonly [apples: number, crashes: number, faults: number];

export interface ReportedGame extends Game {
  readonly leadChanges: number;
  readonly counts: readonly SeatCounts[];
  /** This is the name of the game's files, without an extension. It is null if the game was forfeited. */
  readonly file: string | null;
}

/** A TournamentReport holds everything that an offline tournament's site shows, as plain data. */
export interface TournamentReport {
  readonly title: string;
  readonly plan: Plan;
  readonly terms: {
    readonly width: number;
    readonly height: number;
    readonly duration: number;
    readonly speed: number;
    readonly map: string | null;
    readonly seed: number;
  };
  /** This is null once the tournament is over. */
  readonly expectedGames: number | null;
  readonly entrants: readonly ReportedEntrant[];
  readonly standings: readonly Standing[];
  readonly podium: readonly Entrant[];
  readonly ties: readonly Tie[];
  readonly games: readonly ReportedGame[];
}
