/** An Entrant is an index in the list of entrants, from 0. */
export type Entrant = number;

/** A Table lists the entrants who meet in one pairing. */
export type Table = readonly Entrant[];

export const MOST_ENTRANTS = 64;
/** In these formats, every entrant plays until the end. */
export const FORMATS = ["round-robin", "swiss"] as const;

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
  /**
   * These entrants will not play. They forfeit their duels in a round robin, are left out of other games, and rank
   * last.
   */
  readonly absent: readonly Entrant[];
  /**
   * This gives, for each entrant, the round after which they were removed. They rank last, and Swiss rounds go on
   * without them.
   */
  readonly lastRounds?: readonly (number | null)[];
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
