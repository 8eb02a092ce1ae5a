import type { Entrant, Plan, Round } from "./competition.ts";
import { rankByPoints, type RankedEntrant } from "./league-ranking.ts";
import { Lookahead } from "./lookahead.ts";
import { roundRobin } from "./round-robin.ts";
import type { Schedule } from "./schedule.ts";
import { closestRound } from "./swiss.ts";

export interface League {
  readonly ranking: readonly RankedEntrant[];
  /** These are the Swiss rounds that are paired so far. */
  readonly pairings: readonly Round[];
}

export function presentIn({ entrants, absent }: Plan): Entrant[] {
  return [...Array(entrants).keys()].filter((entrant) => !absent.includes(entrant));
}

/** Absent entrants are paired only in duels, because an empty seat at a larger table would make the games unequal. */
export function roundRobinOf(plan: Plan): Round[] {
  const paired = presentIn(plan.seats === 2 ? { ...plan, absent: [] } : plan);
  const rounds = paired.length < 2 ? [] : roundRobin(paired.length, plan.seats);
  return rounds.map((tables) => tables.map((table) => table.flatMap((index) => paired[index] ?? [])));
}

/** Adds the games before the knockout to the schedule, as far as they are known. */
export function playLeague(plan: Plan, schedule: Schedule): League {
  if (plan.format === "swiss") return playSwiss(plan, schedule);
  for (const [index, tables] of plan.format === "round-robin" ? roundRobinOf(plan).entries() : [])
    for (const table of tables) schedule.add({ stage: "league", round: index + 1, table, games: plan.games });
  return { ranking: rankByPoints(plan, schedule.games, []), pairings: [] };
}

function playSwiss(plan: Plan, schedule: Schedule): League {
  const pairings: Round[] = [];
  const byes: Entrant[] = [];
  const lookahead = new Lookahead();
  const pair = (round: number): Round => {
    const present = rankByPoints(plan, schedule.games, byes).filter(
      ({ entrant }) =>
        !plan.absent.includes(entrant) &&
        round > (plan.joinedAfter?.[entrant] ?? 0) &&
        round <= (plan.leftAfter?.[entrant] ?? Infinity),
    );
    // The last entrant who stays gets a bye, so that withdrawing in the lead cannot win.
    if (present.length < 2) return plan.edition === 1 ? [] : present.map(({ entrant }) => [entrant]);
    // A latecomer has sat out already, and would otherwise be the first to get a bye.
    const restsOf = ({ entrant, byes }: RankedEntrant): number =>
      byes + Math.sign(plan.joinedAfter?.[entrant] ?? 0);
    const fewest = Math.min(...present.map(restsOf));
    const mayRest = present.filter((row) => restsOf(row) === fewest).map(({ entrant }) => entrant);
    const ranked = present.map(({ entrant }) => entrant);
    const earlier = pairings.flat();
    const closest = closestRound(ranked, mayRest, earlier, plan.seats);
    return plan.edition === 1 ? closest : lookahead.amend(closest, mayRest, earlier, plan.rounds - round + 1);
  };
  for (let round = 1; round <= plan.rounds && schedule.isPlayed(); round++) {
    const tables = plan.pairings?.[round - 1] ?? pair(round);
    if (tables.length === 0) break;
    pairings.push(tables);
    for (const table of tables)
      if (table.length > 1) schedule.add({ stage: "league", round, table, games: plan.games });
    // A bye counts when its round is over, so that an early end gives no points for a round that nobody played.
    if (schedule.isPlayed() || plan.edition === 1)
      byes.push(...tables.filter(({ length }) => length === 1).flat());
  }
  return { ranking: rankByPoints(plan, schedule.games, byes), pairings };
}
