import { type TournamentReport, rounded, type Standing, wilson } from "@zmeika/competition";
import { percent, textTable } from "../offline/text-table.ts";

/** The fields have the names of the columns in `standings.csv`. */
interface StandingRow extends Standing {
  readonly name: string;
  readonly share_low: number;
  readonly share_high: number;
  readonly error: string | null;
}

export function standingRows({ standings, entrants }: TournamentReport): StandingRow[] {
  return standings.map((row) => {
    const { name = "", problem = null } = entrants[row.entrant] ?? {};
    const [low, high] = wilson(row.share * row.games, row.games);
    return {
      ...row,
      name,
      share: rounded(row.share),
      share_low: rounded(low),
      share_high: rounded(high),
      error: problem,
    };
  });
}

export function standingsJson(report: TournamentReport): string {
  const standings = standingRows(report).map(({ name, points, games, wins, draws, faults }) => {
    return { name, points, games, wins, draws, faults };
  });
  return JSON.stringify({ standings, ...(report.expectedGames !== null && { unfinished: true }) });
}

export function standingsText(report: TournamentReport, terms: string): string {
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
        [row.share_low, row.share_high].map(percent).join("-"),
        row.faults,
        row.error ? "did not start" : row.byes > 0 ? `${row.byes} ${row.byes === 1 ? "bye" : "byes"}` : "",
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
