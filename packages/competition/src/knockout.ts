import type { Entrant, Game } from "./competition.ts";
import { resultAgainst, scoreOf } from "./scoring.ts";

/** A level tie goes on for at most so many more pairs of games. */
export const MOST_EXTRA_PAIRS = 2;

/** Two who meet in a knockout. */
export interface Tie {
  readonly round: number;
  /** The one who stood higher before the knockout is first. */
  readonly entrants: readonly [Entrant, Entrant];
  readonly points: readonly [number, number];
  /** Null until it is settled. */
  readonly winner: Entrant | null;
}

/** The first round's places, in which neighbours meet and the best two can meet only in the last. Null is a bye. */
export function bracketOf(seeds: readonly Entrant[]): (Entrant | null)[] {
  let ranks = [0];
  while (ranks.length < seeds.length) {
    const last = 2 * ranks.length - 1;
    ranks = ranks.flatMap((rank) => [rank, last - rank]);
  }
  return ranks.map((rank) => seeds[rank] ?? null);
}

/** On points. After the extra games the scores settle it, and then the standings. */
export function tieOf(
  round: number,
  entrants: Tie["entrants"],
  games: readonly Game[],
  state: "playing" | "played" | "exhausted",
): Tie {
  const [a, b] = entrants;
  const sum = (read: (game: Game) => number): number => games.reduce((total, game) => total + read(game), 0);
  const pointsOf = (own: Entrant, other: Entrant): number =>
    sum((game) => resultAgainst(scoreOf(own, game), scoreOf(other, game)));
  const points = [pointsOf(a, b), pointsOf(b, a)] as const;
  const isLevel = points[0] === points[1];
  const lead = isLevel
    ? sum((game) => (scoreOf(a, game) ?? 0) - (scoreOf(b, game) ?? 0))
    : points[0] - points[1];
  const isOpen = state === "playing" || (state === "played" && isLevel);
  return { round, entrants, points, winner: isOpen ? null : lead >= 0 ? a : b };
}
