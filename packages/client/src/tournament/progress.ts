import type { Tournament } from "@zmeika/protocol";

/** A pause begins only when the round is over, and a round may still have games to open. */
export function isAtRest({ paused, playing, next, round }: Tournament): boolean {
  return paused && playing.length === 0 && next.every((game) => game.round > round);
}

/** Returns whether a knockout's round goes on only for pairings that were level after their usual games. */
export function hasExtraGames({ ties, games }: Tournament): boolean {
  const open = ties.filter(({ through }) => through.length === 0);
  // A game gives out half a point for each seat.
  const gamesIn = (points: readonly number[]): number =>
    Math.round((2 * points.reduce((sum, each) => sum + each, 0)) / points.length);
  return open.length > 0 && open.every(({ points }) => gamesIn(points) >= games);
}
