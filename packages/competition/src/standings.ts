import { byFinish, rankOf, verdictOf } from "@zmeika/rules";
import type { Entrant, Game, Plan } from "./competition.ts";
import { crossTable } from "./cross-table.ts";
import { PARTS, pointsIn, rounded, winnersIn } from "./scoring.ts";

/** A Standing is one row of the standings, in an offline or a live tournament. */
export interface Standing {
  readonly entrant: Entrant;
  /** This is the rank, from 1, under the name that files and API replies use. Tied entrants share a rank. */
  readonly place: number;
  /** The points include those for byes. */
  readonly points: number;
  readonly games: number;
  /** A win is a game with the best score alone, and a draw is a game with a shared best score. */
  readonly wins: number;
  readonly draws: number;
  /** Each forfeit is a fault. Offline, each move that a brain failed to give is also a fault. */
  readonly faults: number;
  readonly byes: number;
  /** This is the average of the points in a game, without byes. It is not rounded. */
  readonly share: number;
}

/** Faults do not affect the ranks, so they are added last. */
export type RankedEntrant = Omit<Standing, "faults">;
export type FaultCounter = (game: Game, seat: number) => number;

/** Adds the faults of all games, rounds the points, and moves removed entrants to the end. */
export function standingsOf(
  plan: Plan,
  ranking: readonly RankedEntrant[],
  games: readonly Game[],
  faultsOf: FaultCounter,
): Standing[] {
  const faults = Array<number>(plan.entrants).fill(0);
  for (const game of games)
    for (const [seat, entrant] of game.entrants.entries())
      faults[entrant] = (faults[entrant] ?? 0) + (game.scores[seat] === null ? 1 : faultsOf(game, seat));
  const finishes = ranking
    .map((row) => ({ row, score: -row.place, left: typeof plan.lastRounds?.[row.entrant] === "number" }))
    .sort(byFinish);
  return finishes.map(({ row: { byes, share, ...row }, ...finish }) => ({
    ...row,
    place: rankOf(finish, finishes),
    points: rounded(row.points),
    // An absent entrant has a fault even if the format gave them no game to forfeit.
    faults: Math.max(faults[row.entrant] ?? 0, Number(plan.absent.includes(row.entrant))),
    byes,
    share,
  }));
}

/**
 * Ranks the entrants by points, with the best first. A bye counts as a pairing won. Ties are broken by the opponents'
 * total points, then by the games between the tied entrants, then by wins, and then by the sum of the scores.
 */
export function rankByPoints(
  plan: Pick<Plan, "entrants" | "games" | "absent">,
  games: readonly Game[],
  byes: readonly Entrant[],
): RankedEntrant[] {
  const rows = Array.from({ length: plan.entrants }, (_, entrant) => {
    const count = byes.filter((each) => each === entrant).length;
    return { entrant, parts: 0, games: 0, wins: 0, draws: 0, byes: count, score: 0 };
  });
  for (const { entrants, scores } of games) {
    const points = pointsIn(scores);
    const winners = winnersIn(scores);
    for (const [seat, entrant] of entrants.entries()) {
      const row = rows[entrant];
      if (!row) throw new RangeError(`There is no entrant ${entrant}`);
      row.games++;
      row.parts += Math.round(PARTS * (points[seat] ?? 0));
      row.score += scores[seat] ?? 0;
      const verdict = verdictOf(seat, winners);
      if (verdict !== "lost") row[verdict === "won" ? "wins" : "draws"]++;
    }
  }

  const meetings = crossTable(plan.entrants, games);
  const totals = rows.map((row) => row.parts + PARTS * plan.games * row.byes);
  const rivalsTotals = meetings.map((row) =>
    row.reduce((sum, meeting, rival) => sum + meeting.games * (totals[rival] ?? 0), 0),
  );
  const marks = rows.map(({ entrant, wins, score }) => {
    const isLevel = (rival: Entrant): boolean =>
      totals[rival] === totals[entrant] && rivalsTotals[rival] === rivalsTotals[entrant];
    const direct = meetings[entrant]?.reduce(
      (sum, { points }, rival) => sum + (isLevel(rival) ? points : 0),
      0,
    );
    return [
      Number(!plan.absent.includes(entrant)),
      totals[entrant],
      rivalsTotals[entrant],
      direct,
      wins,
      score,
    ];
  });
  const lead = (a: Entrant, b: Entrant): number =>
    marks[a]?.map((mark, index) => (mark ?? 0) - (marks[b]?.[index] ?? 0)).find((gap) => gap !== 0) ?? 0;

  return rows
    .map(({ entrant, parts, games, wins, draws, byes }) => ({
      entrant,
      place: 1 + rows.filter((other) => lead(other.entrant, entrant) > 0).length,
      points: (totals[entrant] ?? 0) / PARTS,
      games,
      wins,
      draws,
      byes,
      share: games > 0 ? parts / PARTS / games : 0,
    }))
    .sort((a, b) => a.place - b.place);
}
