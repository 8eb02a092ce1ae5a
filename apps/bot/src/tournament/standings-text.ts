import { counted } from "@zmeika/client";
import { type TournamentReport, STATUS_TEXTS, type Tie, tieBreakText } from "@zmeika/competition";
import { percent, type StandingRow, standingRows } from "@zmeika/runner";
import { textTable } from "../offline/text-table.ts";

const NONE = "-";
const JSON_FIELDS = [
  "name",
  "points",
  "games",
  "wins",
  "draws",
  "faults",
  "place",
  "tieBreaks",
  "applesPerMinute",
  "pathRatio",
  "crashes",
] as const;
const HOW: Record<NonNullable<Tie["decidedBy"]>, string> = {
  points: "",
  extraGames: " after extra games",
  tieScore: " on the sum of the scores",
  leagueRank: " on the rank before the knockout",
  lot: " by lot",
};

export function standingsJson(report: TournamentReport): string {
  const standings = standingRows(report).map((row) =>
    Object.fromEntries(JSON_FIELDS.map((field) => [field, row[field]])),
  );
  return JSON.stringify({ standings, ...(report.expectedGames !== null && { unfinished: true }) });
}

export function standingsText(report: TournamentReport, terms: string): string {
  const { plan, games, ties, entrants } = report;
  const format = plan.format === "swiss" ? counted(plan.rounds, "Swiss round") : "A round robin";
  const table = textTable(
    [
      [
        "",
        "",
        "points",
        "games",
        "wins",
        "draws",
        "share, %",
        "95 % interval",
        "faults",
        "apples/min",
        "path/shortest",
        "crashes",
        "",
      ],
      ...standingRows(report).map((row) => [
        row.place ?? NONE,
        row.name,
        row.points.toFixed(plan.seats === 2 ? 1 : 2),
        row.games,
        row.wins,
        row.draws,
        percent(row.share),
        [row.share_low, row.share_high].map(percent).join("-"),
        row.faults,
        row.applesPerMinute?.toFixed(1) ?? NONE,
        row.pathRatio?.toFixed(2) ?? NONE,
        row.crashes ?? NONE,
        remarksOn(row),
      ]),
    ],
    [1, 12],
  );
  const nameOf = (entrant: number): string => entrants[entrant]?.name ?? "";
  const final = ties.map(
    ({ round, entrants: [a = 0, b = 0], points, through: [winner = 0], decidedBy, isForThird }) =>
      `${isForThird ? "For third place" : `Knockout round ${round}`}: ${nameOf(a)} ${points.join(" : ")} ${nameOf(b)}${decidedBy ? `, won by ${nameOf(winner)}${HOW[decidedBy]}` : ""}`,
  );
  const heading = `${format} of ${plan.entrants}: ${counted(games.length, "game")} of ${terms}`;
  return [heading, table, ...(final.length > 0 ? [final.join("\n")] : [])].join("\n\n");
}

function remarksOn({ status, byes, tieBreaks }: StandingRow): string {
  if (status) return STATUS_TEXTS[status];
  return [...(byes > 0 ? [counted(byes, "bye")] : []), ...tieBreaks.map(tieBreakText)].join("; ");
}
