/** An Entrant is an index in the list of entrants, from 0. The list's order is drawn by lot. */
export type Entrant = number;

/** A Table lists the entrants who meet in one pairing. */
export type Table = readonly Entrant[];

/** A Round lists the tables that play at the same time. A table with one entrant is a bye. */
export type Round = readonly Table[];

export const MOST_ENTRANTS = 64;
/** In these formats, every entrant plays until the end. */
export const FORMATS = ["round-robin", "swiss"] as const;

/**
 * A tournament is worked out again from its results on each reading, so it keeps the edition of the regulations with
 * which it began. Any change of the pairings or the ranks needs a new edition. Edition 1 is that of version 0.2.0.
 */
export const EDITION = 2;

export interface Plan {
  readonly entrants: number;
  readonly format: (typeof FORMATS)[number] | "knockout";
  /** A table has 2 to 4 seats. */
  readonly seats: number;
  /** Each pairing has this many games. */
  readonly games: number;
  /** The Swiss format has this many rounds. */
  readonly rounds: number;
  /** This many of the best entrants go on to a knockout of duels. With 0 there is no knockout. */
  readonly finalists: number;
  /** In a knockout of duels, the losers of the semi-finals play each other. */
  readonly thirdPlace?: boolean | undefined;
  readonly edition: number;
  /**
   * These entrants will not play. They forfeit their duels in a round robin, are left out of other games, and rank
   * last.
   */
  readonly absent: readonly Entrant[];
  /** This gives, for each latecomer to a Swiss, the round after which they joined. */
  readonly joinedAfter?: readonly (number | null)[];
  /** This gives, for each entrant who has left, the round after which they left. Swiss rounds go on without them. */
  readonly leftAfter?: readonly (number | null)[];
  /** The organiser has removed these entrants, so they rank last. */
  readonly removed?: readonly Entrant[];
  /** These Swiss rounds have begun, so their tables stay even if a result is corrected. */
  readonly pairings?: readonly Round[];
  /** No more games will be played, even if some are due. */
  readonly hasEnded?: boolean;
}

export interface Fixture {
  /** Games are numbered from 1, in the order of play. */
  readonly number: number;
  readonly stage: "league" | "final";
  /** Rounds are numbered from 1 in each stage. */
  readonly round: number;
  /** Games of one round with the same deal are played with the same seed. */
  readonly deal: number;
  /** The entrants are ordered by seat. */
  readonly entrants: readonly Entrant[];
}

/** The scores are ordered by seat. Null means a forfeit. */
export type Scores = readonly (number | null)[];

/** A GameResult says who played a game and what they scored. Offline and live tournaments both use it. */
export interface GameResult {
  /** The entrants are ordered by seat. */
  readonly entrants: readonly Entrant[];
  readonly scores: Scores;
}

export interface Game extends Fixture, GameResult {}
