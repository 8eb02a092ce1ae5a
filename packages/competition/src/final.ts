import type { Entrant, Game, Plan } from "./competition.ts";
import {
  advancingFrom,
  knockoutRound,
  MOST_EXTRA_PAIRS,
  openTie,
  putsOut,
  type Tie,
  tieAfter,
} from "./knockout.ts";
import type { RankedEntrant } from "./league-ranking.ts";
import { presentIn } from "./league.ts";
import type { Schedule } from "./schedule.ts";
import { byMarks } from "./tie-breaks.ts";

/** Returns how many entrants play in the knockout, and how many of them sit at a table. */
export function knockoutSize(plan: Plan): { entrants: number; seats: number; hasThirdPlace: boolean } {
  const isWhole = plan.format === "knockout";
  const entrants = Math.min(presentIn(plan).length, isWhole ? plan.entrants : plan.finalists);
  const seats = isWhole ? plan.seats : 2;
  return { entrants, seats, hasThirdPlace: plan.thirdPlace === true && seats === 2 && entrants > 3 };
}

/** Adds the games of the knockout to the schedule, as far as they are known. The final is the last tie. */
export function playFinal(plan: Plan, league: readonly RankedEntrant[], schedule: Schedule): Tie[] {
  const { entrants, seats, hasThirdPlace } = knockoutSize(plan);
  const seeds = league.slice(0, entrants).map(({ entrant }) => entrant);
  const leagueRankOf = (entrant?: Entrant): number => {
    const own = league.find((row) => row.entrant === entrant);
    return league.findIndex((row) => own && byMarks(row, own) === 0);
  };
  const ties: Tie[] = [];
  for (let round = 1, left = seeds; left.length > 1 && schedule.isPlayed(); round++) {
    const tables = knockoutRound(seeds, left, seats, round);
    let current = tables.filter(({ length }) => length > 1).map((table) => openTie(round, table));
    if (hasThirdPlace && tables.length === 1) {
      const semiFinals = ties.slice(-2);
      const losers = seeds.filter((entrant) => semiFinals.some((tie) => putsOut(tie, entrant)));
      current.unshift(openTie(round, losers, true));
    }
    const played = current.map((): Game[] => []);
    const playing = new Set<number>();
    for (let extraPairs = 0; extraPairs <= MOST_EXTRA_PAIRS; extraPairs++) {
      // Extra games wait for all the games before them, so that a fixture's number never changes.
      const leg = { stage: "final", round, waits: !schedule.isPlayed() } as const;
      const extent =
        extraPairs === 0 ? { games: plan.games } : { games: 2, firstDeal: plan.games + extraPairs };
      current = current.map((tie, index) => {
        if (tie.decidedBy || playing.has(index)) return tie;
        const added = schedule.add({ ...leg, ...extent, table: tie.entrants });
        if (added.length < extent.games) playing.add(index);
        const games = (played[index] = [...(played[index] ?? []), ...added]);
        const advancing = advancingFrom(tie.entrants.length, seats, tables.length);
        return tieAfter(tie, { advancing, games, isPlaying: playing.has(index), extraPairs, leagueRankOf });
      });
    }
    ties.push(...current);
    left = left.filter((entrant) => !current.some((tie) => putsOut(tie, entrant)));
  }
  return ties;
}
