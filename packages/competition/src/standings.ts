import type { Entrant, Game, Plan } from "./competition.ts";
import { crossTable } from "./cross-table.ts";
import { PARTS, pointsIn, winnersIn } from "./scoring.ts";

export interface Standing {
  readonly entrant: Entrant;
  /** From 1. Those whom nothing parts share one. */
  readonly place: number;
  /** With those for byes. */
  readonly points: number;
  readonly games: number;
  /** Games with the best score, alone and shared. */
  readonly wins: number;
  readonly draws: number;
  readonly byes: number;
  /** The points of games alone, over the games. */
  readonly share: number;
  /** Its final scores, added up. */
  readonly score: number;
}

/**
 * Best first. A bye counts as a pairing won. Equal points are parted by the points of the rivals met, then by the games
 * between those still level, then by wins, and then by the scores.
 */
export function standingsOf(
  plan: Pick<Plan, "entrants" | "games" | "absent">,
  games: readonly Game[],
  byes: readonly Entrant[],
): Standing[] {
  const rows = Array.from({ length: plan.entrants }, (_, entrant) => {
    const count = byes.filter((each) => each === entrant).length;
    return { entrant, parts: 0, games: 0, wins: 0, draws: 0, byes: count, score: 0 };
  });
  for (const { entrants, scores } of games) {
    const [points, winners] = [pointsIn(scores), winnersIn(scores)];
    for (const [seat, entrant] of entrants.entries()) {
      const row = rows[entrant];
      if (!row) throw new RangeError(`There is no entrant ${entrant}`);
      row.games++;
      row.parts += Math.round(PARTS * (points[seat] ?? 0));
      row.score += scores[seat] ?? 0;
      if (winners.includes(seat)) row[winners.length > 1 ? "draws" : "wins"]++;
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
    .map(({ parts, ...row }) => ({
      ...row,
      place: 1 + rows.filter((other) => lead(other.entrant, row.entrant) > 0).length,
      points: (totals[row.entrant] ?? 0) / PARTS,
      share: row.games > 0 ? parts / PARTS / row.games : 0,
    }))
    .sort((a, b) => a.place - b.place);
}
