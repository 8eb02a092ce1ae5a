import { wilson } from "@zmeika/competition";
import { printTable } from "../report.ts";
import { quantile } from "../statistics.ts";
import type { Played } from "./game.ts";
import { gamesAt, resultsOf, type Table } from "./league.ts";

export interface Row extends Table {
  readonly brain: string;
}

/** Plays each row, and prints how its brain did. Returns its share of the points in each. */
export async function reportRows(
  title: string,
  rows: readonly Row[],
  count: number,
  seed: number,
): Promise<number[]> {
  const lines = [];
  const shares = [];
  for (const row of rows) {
    const against = `${row.rivals.join(", ") || "nobody"}${row.map ? ` on ${row.map}` : ""}`;
    const games = await resultsOf(gamesAt(row, row.brain, count, seed));
    shares.push(games.reduce((sum, played) => sum + pointsOf(played), 0) / count);
    const line = [row.brain, against, ...figuresOf(games)];
    console.error(line.join(" | "));
    lines.push(line);
  }
  const head = [
    "wins, %",
    "95 % interval",
    "draws, %",
    "apples",
    "a rival's",
    "crashes",
    "caught",
    "path / shortest",
    "ms a move, mean / p99",
  ];
  printTable(`${title}, ${count} games each`, ["brain", "against", ...head], lines);
  return shares;
}

/** 1 for an outright win, and a half for a shared one. */
export function pointsOf({ players: [own, ...rivals] }: Played): number {
  if (!own?.won) return 0;
  return rivals.some(({ won }) => won) ? 0.5 : 1;
}

function figuresOf(games: readonly Played[]): string[] {
  const mean = (read: (played: Played) => number): number =>
    games.reduce((sum, played) => sum + read(played), 0) / games.length;
  const percent = (share: number): string => (100 * share).toFixed(1);
  const wins = games.filter((played) => pointsOf(played) === 1).length;
  const times = games.flatMap(({ moveMs }) => moveMs);
  return [
    percent(wins / games.length),
    wilson(wins, games.length).map(percent).join("–"),
    percent(mean((played) => Number(pointsOf(played) === 0.5))),
    mean(({ players }) => players[0]?.apples ?? 0).toFixed(1),
    mean(({ players: [, ...rivals] }) =>
      rivals.reduce((sum, { apples }) => sum + apples / rivals.length, 0),
    ).toFixed(1),
    mean(({ crashTicks }) => crashTicks.length).toFixed(2),
    mean(({ caught }) => caught).toFixed(2),
    (mean(({ path }) => path.moves) / mean(({ path }) => path.shortest)).toFixed(4),
    `${(times.reduce((sum, ms) => sum + ms, 0) / times.length).toFixed(2)} / ${quantile(times, 0.99).toFixed(1)}`,
  ];
}
