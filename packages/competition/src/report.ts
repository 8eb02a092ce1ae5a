import type { Game, Plan } from "./competition.ts";
import type { Tie } from "./knockout.ts";
import type { Standing } from "./standings.ts";

export interface ReportedFault {
  readonly fault: string;
  readonly count: number;
  /** Where it first came. */
  readonly game: number;
  readonly tick: number;
}

export interface ReportedEntrant {
  readonly name: string;
  /** Why it did not start, if it did not. Each game that it forfeits is then a fault. */
  readonly problem: string | null;
  readonly faults: number;
  readonly faultKinds: readonly ReportedFault[];
  /** The views that it was given, and those over which it took longer than live play allows. */
  readonly asked: number;
  readonly slow: number;
}

export interface ReportedGame extends Game {
  readonly leadChanges: number;
  /** The name of its files, without an ending; null if too few came to play it. */
  readonly file: string | null;
}

/** All that a tournament's site shows, as plain data. */
export interface Report {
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
  /** Null once it is over. */
  readonly expectedGames: number | null;
  readonly entrants: readonly ReportedEntrant[];
  readonly standings: readonly Standing[];
  readonly ties: readonly Tie[];
  readonly games: readonly ReportedGame[];
}
