import { wilson } from "@zmeika/competition";
import { printTable, quantile } from "@zmeika/testkit";
import type { Performance, Played } from "./game.ts";
import { gamesAt, type Table } from "./league.ts";
import { runAll } from "./pool.ts";

export interface Row extends Table {
  readonly brain: string;
}

const HEAD = [
  "wins, %",
  "95 % interval",
  "draws, %",
  "of those decided, %",
  "apples",
  "a rival's",
  "crashes",
  "head-ons",
  "caught",
  "a rival's crashes",
  "path / shortest",
  "ms a move, mean / p99",
];

/** Plays each row and prints its bot's results. Returns the bot's share of the points for each row. */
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
    const games: Played[] = [];
    for await (const played of runAll<Played>("measure", gamesAt(row, row.brain, count, seed)))
      games.push(played);
    shares.push(meanOf(games, ({ players }) => players[0]?.points ?? 0));
    const line = [row.brain, against, ...figuresOf(games)];
    console.error(line.join(" | "));
    lines.push(line);
  }
  printTable(`${title}, ${count} games each`, ["brain", "against", ...HEAD], lines);
  return shares;
}

function meanOf<Item>(items: readonly Item[], read: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + read(item), 0) / items.length;
}

function figuresOf(games: readonly Played[]): string[] {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const own = games.flatMap(({ players }) => players.slice(0, 1));
  const rivals = games.flatMap(({ players }) => players.slice(1));
  const mean = (players: readonly Performance[], figure: "apples" | "crashes", digits: number): string =>
    players.length > 0 ? meanOf(players, (player) => player[figure]).toFixed(digits) : "";
  const crashesBy = (cause: string): string =>
    meanOf(games, ({ crashCauses }) => crashCauses.filter((each) => each === cause).length).toFixed(2);
  const wins = own.filter(({ points }) => points === 1).length;
  const draws = own.filter(({ points }) => points === 0.5).length;
  const times = games.flatMap(({ moveMs }) => moveMs);
  return [
    percent(wins / games.length),
    wilson(wins, games.length).map(percent).join("–"),
    percent(draws / games.length),
    percent(wins / (games.length - draws)),
    mean(own, "apples", 1),
    mean(rivals, "apples", 1),
    mean(own, "crashes", 2),
    crashesBy("head-on"),
    crashesBy("hunter"),
    mean(rivals, "crashes", 2),
    (meanOf(games, ({ path }) => path.moves) / meanOf(games, ({ path }) => path.shortest)).toFixed(4),
    `${meanOf(times, (ms) => ms).toFixed(2)} / ${quantile(times, 0.99).toFixed(1)}`,
  ];
}
