import type { Entrant, Game, Table } from "./competition.ts";
import { PARTS, pointsIn, scoreOf } from "./scoring.ts";
import { tableSizes } from "./swiss.ts";

/** A level tie goes on for at most so many more pairs of games. */
export const MOST_EXTRA_PAIRS = 2;

/** Those who meet in a knockout. */
export interface Tie {
  readonly round: number;
  /** Who stood higher before the knockout comes first. */
  readonly entrants: Table;
  readonly points: readonly number[];
  /** Who go on, best first. Empty until it is settled. */
  readonly through: readonly Entrant[];
}

/** Of those who are still in, by seed. A table of one is a bye. */
export function knockoutRound(
  seeds: readonly Entrant[],
  left: readonly Entrant[],
  seats: number,
  round: number,
): Table[] {
  if (seats > 2) {
    const count = tableSizes(left.length, seats).length;
    // Dealt to and fro, so that the tables are about equally strong.
    const tableOf = (rank: number): number =>
      Math.min(rank % (2 * count), 2 * count - 1 - (rank % (2 * count)));
    return Array.from({ length: count }, (_, table) => left.filter((_, rank) => tableOf(rank) === table));
  }
  const [places, span] = [bracketOf(seeds), 2 ** round];
  return Array.from({ length: places.length / span }, (_, index) =>
    left.filter((entrant) => places.slice(span * index, span * (index + 1)).includes(entrant)),
  );
}

/** The first round's places, in which neighbours meet and the best two can meet only in the last. Null is a bye. */
function bracketOf(seeds: readonly Entrant[]): (Entrant | null)[] {
  let ranks = [0];
  while (ranks.length < seeds.length) {
    const last = 2 * ranks.length - 1;
    ranks = ranks.flatMap((rank) => [rank, last - rank]);
  }
  return ranks.map((rank) => seeds[rank] ?? null);
}

/** How many go on from a table of this size, in a round of so many tables. */
export function placesAt(size: number, seats: number, tables: number): number {
  return tables === 1 ? 1 : Math.max(1, Math.min(Math.floor(seats / 2), size - 1));
}

/** How many tables have a game in each round. */
export function knockoutShape(entrants: number, seats: number): number[] {
  const seeds = [...Array(entrants).keys()];
  const shape: number[] = [];
  for (let left = seeds; left.length > 1;) {
    const tables = knockoutRound(seeds, left, seats, shape.length + 1);
    shape.push(tables.filter(({ length }) => length > 1).length);
    left = tables.flatMap((table) => table.slice(0, placesAt(table.length, seats, tables.length)));
  }
  return shape;
}

/** On points. After the extra games, or at once if all forfeited, the scores settle it, and then the seeds. */
export function tieOf(
  { round, entrants }: Pick<Tie, "round" | "entrants">,
  places: number,
  games: readonly Game[],
  state: "playing" | "played" | "exhausted",
): Tie {
  const sum = (read: (game: Game) => number): number => games.reduce((total, game) => total + read(game), 0);
  const rows = entrants.map((entrant) => ({
    entrant,
    parts: sum((game) => Math.round(PARTS * (pointsIn(game.scores)[game.entrants.indexOf(entrant)] ?? 0))),
    score: sum((game) => scoreOf(entrant, game) ?? 0),
  }));
  const ranked = rows.toSorted((a, b) => b.parts - a.parts || b.score - a.score);
  const nobodyCame = games.every(({ scores }) => scores.every((score) => score === null));
  const isOpen =
    state === "playing" ||
    (state === "played" && !nobodyCame && ranked[places - 1]?.parts === ranked[places]?.parts);
  return {
    round,
    entrants,
    points: rows.map(({ parts }) => parts / PARTS),
    through: isOpen ? [] : ranked.slice(0, places).map(({ entrant }) => entrant),
  };
}
