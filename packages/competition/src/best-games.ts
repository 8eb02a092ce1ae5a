import type { Game } from "./competition.ts";
import type { Standing } from "./standings.ts";

/** A game with this many changes of lead gets the full mark for excitement. */
const LIVELY = 6;
/** A game loses this much worth for each better game of the same pairing. A worth is at most 4, or more in a final. */
const STALENESS = 0.75;

interface WatchedGame extends Game {
  readonly leadChanges: number;
}

/**
 * Chooses close, exciting games between strong entrants, with few games from any one pairing. The best game is last.
 */
export function bestGames<Each extends WatchedGame>(
  games: readonly Each[],
  standings: readonly Standing[],
  count: number,
): Each[] {
  const strengths = new Map(
    standings.map(({ entrant, place }) => [
      entrant,
      1 - ((place ?? standings.length) - 1) / standings.length,
    ]),
  );
  const worthOf = ({ entrants, scores, leadChanges, stage, round }: Each): number => {
    const [best = 0, second = 0] = scores.map((score) => score ?? 0).sort((a, b) => b - a);
    const strength =
      entrants.reduce((sum, entrant) => sum + (strengths.get(entrant) ?? 0), 0) / entrants.length;
    const closeness = second / (best + 1);
    return 2 * strength + closeness + Math.min(1, leadChanges / LIVELY) + (stage === "final" ? round : 0);
  };
  const shown = new Map<string, number>();
  return games
    .filter(({ scores }) => !scores.includes(null))
    .map((game) => ({ game, worth: worthOf(game) }))
    .sort((a, b) => b.worth - a.worth)
    .map((entry) => {
      const pairing = entry.game.entrants.toSorted((a, b) => a - b).join();
      const repeats = shown.get(pairing) ?? 0;
      shown.set(pairing, repeats + 1);
      return { ...entry, freshWorth: entry.worth - STALENESS * repeats };
    })
    .sort((a, b) => b.freshWorth - a.freshWorth)
    .slice(0, count)
    .sort((a, b) => a.worth - b.worth)
    .map(({ game }) => game);
}
