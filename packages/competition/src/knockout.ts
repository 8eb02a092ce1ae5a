import type { Entrant, Game, Table } from "./competition.ts";
import { PARTS, pointsIn, scoreOf } from "./scoring.ts";
import { tableSizes } from "./swiss.ts";

/** If the points are equal, a tie continues for at most this many extra pairs of games. */
export const MOST_EXTRA_PAIRS = 2;

/** A Tie is one pairing of a knockout. */
export interface Tie {
  readonly round: number;
  /** The entrant with the better seed comes first. */
  readonly entrants: Table;
  readonly points: readonly number[];
  /** These entrants go on, with the best first. The list is empty until the tie is decided. */
  readonly through: readonly Entrant[];
  readonly games: number;
  /** This is null until the tie is decided. */
  readonly decidedBy: "points" | "extraGames" | "tieScore" | "leagueRank" | "lot" | null;
  readonly isForThird: boolean;
}

/** Seats the entrants who are still in, who must be ordered by seed. A table with one entrant is a bye. */
export function knockoutRound(
  seeds: readonly Entrant[],
  left: readonly Entrant[],
  seats: number,
  round: number,
): Table[] {
  if (seats > 2) {
    const count = tableSizes(left.length, seats).length;
    // The entrants are dealt forwards and then backwards, so that the tables are about equally strong.
    const tableOf = (rank: number): number =>
      Math.min(rank % (2 * count), 2 * count - 1 - (rank % (2 * count)));
    return Array.from({ length: count }, (_, table) => left.filter((_, rank) => tableOf(rank) === table));
  }
  const slots = bracketOf(seeds);
  const span = 2 ** round;
  return Array.from({ length: slots.length / span }, (_, index) =>
    left.filter((entrant) => slots.slice(span * index, span * (index + 1)).includes(entrant)),
  );
}

/**
 * Returns the slots of the first round. Neighbours meet, and the best two can meet only in the final. Null is a bye.
 */
function bracketOf(seeds: readonly Entrant[]): (Entrant | null)[] {
  let ranks = [0];
  while (ranks.length < seeds.length) {
    const last = 2 * ranks.length - 1;
    ranks = ranks.flatMap((rank) => [rank, last - rank]);
  }
  return ranks.map((rank) => seeds[rank] ?? null);
}

/** Returns how many entrants go on from a table of this size, in a round with this many tables. */
export function advancingFrom(size: number, seats: number, tables: number): number {
  return tables === 1 ? 1 : Math.max(1, Math.min(Math.floor(seats / 2), size - 1));
}

/** Returns, for each round, the number of tables that play. */
export function knockoutShape(entrants: number, seats: number): number[] {
  const seeds = [...Array(entrants).keys()];
  const shape: number[] = [];
  for (let left = seeds; left.length > 1;) {
    const tables = knockoutRound(seeds, left, seats, shape.length + 1);
    shape.push(tables.filter(({ length }) => length > 1).length);
    left = tables.flatMap((table) => table.slice(0, advancingFrom(table.length, seats, tables.length)));
  }
  return shape;
}

export function openTie(round: number, entrants: Table, isForThird = false): Tie {
  return {
    round,
    entrants,
    points: entrants.map(() => 0),
    through: [],
    games: 0,
    decidedBy: null,
    isForThird,
  };
}

interface TieState {
  readonly advancing: number;
  readonly games: readonly Game[];
  readonly isPlaying: boolean;
  readonly extraPairs: number;
  /** Entrants who share a rank in the league were seeded by lot. */
  readonly leagueRankOf: (entrant?: Entrant) => number | undefined;
}

/**
 * Points decide a tie. After the extra games, or at once if everybody forfeited, the scores decide it, and then the
 * seeds.
 */
export function tieAfter(tie: Tie, { advancing, games, isPlaying, extraPairs, leagueRankOf }: TieState): Tie {
  const sum = (read: (game: Game) => number): number => games.reduce((total, game) => total + read(game), 0);
  const rows = tie.entrants.map((entrant) => ({
    entrant,
    parts: sum((game) => Math.round(PARTS * (pointsIn(game.scores)[game.entrants.indexOf(entrant)] ?? 0))),
    score: sum((game) => scoreOf(entrant, game) ?? 0),
  }));
  const ranked = rows.toSorted((a, b) => b.parts - a.parts || b.score - a.score);
  const [lastIn, firstOut] = ranked.slice(advancing - 1);
  const nobodyCame = games.every(({ scores }) => scores.every((score) => score === null));
  const decision = (): Tie["decidedBy"] => {
    if (isPlaying) return null;
    if (lastIn?.parts !== firstOut?.parts) return extraPairs > 0 ? "extraGames" : "points";
    if (extraPairs < MOST_EXTRA_PAIRS && !nobodyCame) return null;
    if (lastIn?.score !== firstOut?.score) return "tieScore";
    return leagueRankOf(lastIn?.entrant) === leagueRankOf(firstOut?.entrant) ? "lot" : "leagueRank";
  };
  const decidedBy = decision();
  return {
    ...tie,
    points: rows.map(({ parts }) => parts / PARTS),
    through: decidedBy ? ranked.slice(0, advancing).map(({ entrant }) => entrant) : [],
    games: games.length,
    decidedBy,
  };
}

export function putsOut({ entrants, through }: Tie, entrant: Entrant): boolean {
  return through.length > 0 && entrants.includes(entrant) && !through.includes(entrant);
}
