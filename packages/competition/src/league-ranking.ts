import { verdictOf } from "@zmeika/rules";
import type { Entrant, Game, Plan } from "./competition.ts";
import { crossTable } from "./cross-table.ts";
import { PARTS, pointsIn, winnersIn } from "./scoring.ts";
import { byMarks, type Mark } from "./tie-breaks.ts";

/** Every number of rivals at a table divides this, so that averages over rivals stay whole numbers. */
const RIVAL_PARTS = 6;

type Terms = Pick<Plan, "entrants" | "games" | "absent" | "edition">;

export interface RankedEntrant {
  readonly entrant: Entrant;
  /** The points include those for byes. */
  readonly points: number;
  readonly games: number;
  /** A win is a game with the best score alone, and a draw is a game with a shared best score. */
  readonly wins: number;
  readonly draws: number;
  readonly byes: number;
  /** This is the average of the points in a game, without byes. It is not rounded. */
  readonly share: number;
  readonly marks: readonly Mark[];
}

/**
 * Ranks the entrants by points, with the best first. A bye counts as a pairing won. Ties are broken by the opponents'
 * points, then by the games between the tied entrants, then by wins, and then by the average score.
 */
export function rankByPoints(plan: Terms, games: readonly Game[], byes: readonly Entrant[]): RankedEntrant[] {
  const rows = tally(plan, games, byes);
  const totals = rows.map(({ total }) => total);
  const opponents = opponentsPoints(plan, games, byes, totals);
  const meetings = crossTable(plan.entrants, games);
  return rows
    .map(({ entrant, total, parts, score, contested, ...counts }) => {
      const isLevel = (rival: Entrant): boolean =>
        totals[rival] === total && opponents[rival] === opponents[entrant];
      const direct = meetings[entrant]?.reduce(
        (sum, { points }, rival) => sum + (isLevel(rival) ? points : 0),
        0,
      );
      const isOld = plan.edition === 1;
      const marks: Mark[] = [
        [Number(!plan.absent.includes(entrant))],
        [total],
        [opponents[entrant] ?? 0, "opponents"],
        [direct ?? 0, "headToHead"],
        [counts.wins + (isOld ? 0 : plan.games * counts.byes), "wins"],
        isOld ? [score, "scoreSum"] : [score / Math.max(1, contested), "score"],
      ];
      const share = counts.games > 0 ? parts / PARTS / counts.games : 0;
      return { entrant, points: total / PARTS, ...counts, share, marks };
    })
    .sort(byMarks);
}

interface Tally extends Record<"entrant" | "games" | "wins" | "draws" | "byes" | "score", number> {
  /** `parts` are won in games, and `total` adds those for byes. */
  parts: number;
  total: number;
  /** This leaves out the games that all the rivals forfeited, in which there was nothing to score. */
  contested: number;
}

function tally(plan: Terms, games: readonly Game[], byes: readonly Entrant[]): Tally[] {
  const rows = Array.from({ length: plan.entrants }, (_, entrant) => {
    const count = byes.filter((each) => each === entrant).length;
    const total = PARTS * plan.games * count;
    return { entrant, parts: 0, total, games: 0, wins: 0, draws: 0, byes: count, score: 0, contested: 0 };
  });
  for (const { entrants, scores } of games) {
    const points = pointsIn(scores);
    const winners = winnersIn(scores);
    for (const [seat, entrant] of entrants.entries()) {
      const row = rows[entrant];
      if (!row) throw new RangeError(`There is no entrant ${entrant}`);
      const parts = Math.round(PARTS * (points[seat] ?? 0));
      row.games++;
      row.parts += parts;
      row.total += parts;
      const verdict = verdictOf(seat, winners);
      if (verdict !== "lost") row[verdict === "won" ? "wins" : "draws"]++;
      const isAlone = scores.every((score, at) => (score === null) !== (at === seat));
      if (isAlone && plan.edition !== 1) continue;
      row.contested++;
      row.score += scores[seat] ?? 0;
    }
  }
  return rows;
}

/**
 * Each pairing adds the average of its rivals' points, so the size of a table does not matter. A bye counts as a
 * pairing with a virtual opponent, who has as many points as the entrant.
 */
function opponentsPoints(
  plan: Terms,
  games: readonly Game[],
  byes: readonly Entrant[],
  totals: readonly number[],
): number[] {
  const isOld = plan.edition === 1;
  const sums = totals.map(() => 0);
  const add = (entrant: Entrant, sum: number): void => void (sums[entrant] = (sums[entrant] ?? 0) + sum);
  for (const { entrants } of games) {
    const weight = RIVAL_PARTS / (isOld ? 1 : entrants.length - 1);
    const table = entrants.reduce((sum, entrant) => sum + (totals[entrant] ?? 0), 0);
    for (const entrant of entrants) add(entrant, weight * (table - (totals[entrant] ?? 0)));
  }
  for (const entrant of isOld ? [] : byes) add(entrant, RIVAL_PARTS * plan.games * (totals[entrant] ?? 0));
  return sums.map((sum) => sum / (RIVAL_PARTS * PARTS * plan.games));
}
