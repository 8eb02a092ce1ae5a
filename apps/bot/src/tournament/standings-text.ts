import { type Report, wilson } from "@zmeika/competition";
import { percent, textTable } from "../offline/text-table.ts";

export interface StandingRow {
  readonly place: number;
  readonly name: string;
  readonly points: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly faults: number;
  readonly byes: number;
  /** Of the points that its games offered, and the 95 % interval of that. */
  readonly share: number;
  readonly interval: readonly [low: number, high: number];
  readonly problem: string | null;
}

export function standingRows({ standings, entrants }: Report): StandingRow[] {
  return standings.map(({ entrant, place, points, games, wins, draws, byes, share }) => {
    const { name = "", faults = 0, problem = null } = entrants[entrant] ?? {};
    return {
      place,
      name,
      points: rounded(points),
      games,
      wins,
      draws,
      faults,
      byes,
      share,
      interval: wilson(share * games, games),
      problem,
    };
  });
}

export function standingsJson(report: Report): string {
  const standings = standingRows(report).map(({ name, points, games, wins, draws, faults }) => {
    return { name, points, games, wins, draws, faults };
  });
  return JSON.stringify({ standings, ...(report.expectedGames !== null && { unfinished: true }) });
}

export function standingsText(report: Report, terms: string): string {
  const { plan, games, ties, entrants } = report;
  const format =
    plan.format === "swiss"
      ? `${plan.rounds} Swiss ${plan.rounds === 1 ? "round" : "rounds"}`
      : "A round robin";
  const table = textTable(
    [
      ["", "", "points", "games", "wins", "draws", "share, %", "95 % interval", "faults", ""],
      ...standingRows(report).map((row) => [
        row.place,
        row.name,
        row.points.toFixed(plan.seats === 2 ? 1 : 2),
        row.games,
        row.wins,
        row.draws,
        percent(row.share),
        row.interval.map(percent).join("-"),
        row.faults,
        row.problem ? "did not start" : row.byes > 0 ? `${row.byes} ${row.byes === 1 ? "bye" : "byes"}` : "",
      ]),
    ],
    [1, 9],
  );
  const nameOf = (entrant: number): string => entrants[entrant]?.name ?? "";
  const final = ties.map(
    ({ round, entrants: [a = 0, b = 0], points, through: [winner] }) =>
      `Knockout round ${round}: ${nameOf(a)} ${points.join(" : ")} ${nameOf(b)}${winner === undefined ? "" : `, won by ${nameOf(winner)}`}`,
  );
  const heading = `${format} of ${plan.entrants}: ${games.length} ${games.length === 1 ? "game" : "games"} of ${terms}`;
  return [heading, table, ...(final.length > 0 ? [final.join("\n")] : [])].join("\n\n");
}

export function rounded(value: number): number {
  return Number(value.toFixed(3));
}
