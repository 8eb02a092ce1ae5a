/** An entrant's place in the list of entrants, from 0. */
export type Entrant = number;

/** Who meet in one pairing. */
export type Table = readonly Entrant[];

export const MOST_ENTRANTS = 64;
/** Those in which all play to the end. */
export const FORMATS = ["round-robin", "swiss"] as const;

export interface Plan {
  readonly entrants: number;
  readonly format: (typeof FORMATS)[number] | "knockout";
  /** At a table, 2 to 4. */
  readonly seats: number;
  /** In each pairing. */
  readonly games: number;
  /** Of the Swiss format. */
  readonly rounds: number;
  /** How many of the best go on to a knockout of duels; 0 for none. */
  readonly finalists: number;
  /** Known not to come. They forfeit a round robin's duels, are left out of anything else, and stand last. */
  readonly absent: readonly Entrant[];
  /** By entrant, the round after which they withdrew. Swiss rounds go on without them. */
  readonly lastRounds?: readonly (number | null)[];
}

export interface Fixture {
  /** From 1, in the order of play. */
  readonly number: number;
  readonly stage: "league" | "final";
  /** Within its stage, from 1. */
  readonly round: number;
  /** Games of one round with the same deal are to be played on the same seed. */
  readonly deal: number;
  /** By seat. */
  readonly entrants: readonly Entrant[];
}

/** By seat. Null is a forfeit. */
export type Scores = readonly (number | null)[];

export interface Game extends Fixture {
  readonly scores: Scores;
}
