import type { Entrant, Fixture, Game, Plan, Round, Scores } from "./competition.ts";
import { knockoutSize, playFinal } from "./final.ts";
import { knockoutShape, type Tie } from "./knockout.ts";
import { rankByPoints } from "./league-ranking.ts";
import { playLeague, presentIn, roundRobinOf } from "./league.ts";
import { Schedule } from "./schedule.ts";
import { type SeatReader, type Standing, standingsOf } from "./standings.ts";
import { tableSizes } from "./swiss.ts";

/** Progress is the state of a competition after the results so far. */
export interface Progress {
  readonly games: readonly Game[];
  /** These games can be played now, in any order. The competition is over when the list is empty. */
  readonly due: readonly Fixture[];
  /** These are the Swiss rounds that are paired so far. */
  readonly pairings: readonly Round[];
  /** If there is a league, the points count only its games. A finished knockout sets the ranks of its entrants. */
  readonly standings: readonly Standing[];
  /** These entrants get a medal, with the best first. The list is empty until the competition has a winner. */
  readonly podium: readonly Entrant[];
  readonly ties: readonly Tie[];
}

/** Computes a competition from its start. It keeps no state, so the same results always give the same progress. */
export function progressOf(
  plan: Plan,
  scoresOf: (fixture: Fixture) => Scores | undefined,
  seatOf: SeatReader = () => ({}),
): Progress {
  const schedule = new Schedule(scoresOf);
  const { ranking, pairings } = playLeague(plan, schedule);
  const ties = playFinal(plan, ranking, schedule);
  const { games, due } = schedule;
  const isKnockout = plan.format === "knockout";
  const { standings, podium } = standingsOf(plan, {
    ranking: isKnockout ? rankByPoints(plan, games, []) : ranking,
    ties: isKnockout || schedule.isPlayed() ? ties : [],
    games,
    seatOf,
  });
  const hasWinner = schedule.isPlayed() || (plan.hasEnded && (!isKnockout || isFinalDecided(plan, ties)));
  return { games, due, pairings, ties, standings, podium: hasWinner ? podium : [] };
}

function isFinalDecided(plan: Plan, ties: readonly Tie[]): boolean {
  const last = ties.at(-1);
  return last?.round === expectedRounds(plan) && last.decidedBy !== null;
}

/** The count leaves out the extra games of ties with equal points. */
export function expectedGames(plan: Plan): number {
  const present = presentIn(plan).length;
  const { entrants, seats, hasThirdPlace } = knockoutSize(plan);
  let pairings = knockoutShape(entrants, seats).reduce((sum, tables) => sum + tables, Number(hasThirdPlace));
  if (plan.format === "round-robin") pairings += roundRobinOf(plan).flat().length;
  if (plan.format === "swiss" && present > 1)
    pairings += plan.rounds * tableSizes(present, plan.seats).length;
  return plan.games * pairings;
}

/** The count leaves out a final that follows a league. */
export function expectedRounds(plan: Plan): number {
  if (plan.format === "knockout") return knockoutShape(presentIn(plan).length, plan.seats).length;
  return plan.format === "swiss" ? plan.rounds : roundRobinOf(plan).length;
}
