import type { Settings } from "@zmeika/rules";
import { ARENA_ROWS, type ArenaRow, arenaRowsFor, type BrainTotals, SHORT_LENGTH } from "@zmeika/runner";
import { textTable } from "../offline/text-table.ts";
import type { Conclusion } from "./sequential-test.ts";

const LABELS: Readonly<Record<ArenaRow, string>> = {
  wins: "wins",
  winRate: "win rate, %",
  interval: "  95 % interval",
  draws: "draws",
  apples: "apples per match",
  mostApples: "most apples",
  crashes: "crashes per match",
  wall: "  wall, total",
  self: "  self, total",
  body: "  body, total",
  "head-on": "  head-on, total",
  hunter: "  hunter, total",
  leadsLost: "leads lost to head-ons",
  tiedRaces: "tied races taken",
  applesKept: "apples kept too long",
  path: "path / shortest",
  shortPath: `  up to length ${SHORT_LENGTH}`,
  medianMs: "ms per move, median",
  slowestMs: "  99th percentile",
  slow: "  too slow for live, %",
  faults: "faults",
};

/** The verdict is left out unless two brains were compared. */
export function jsonOf(
  games: number,
  names: readonly string[],
  tallies: readonly BrainTotals[],
  verdict: Conclusion | null | undefined,
): string {
  const players = tallies.map(({ wins, draws, apples, crashes, moves, games, races }, index) => {
    return { name: names[index], wins, draws, apples, crashes, moves, games, ...races };
  });
  return JSON.stringify({ games, players, verdict });
}

/** The table has a column for each brain that has played. */
export function tableOf(tallies: readonly BrainTotals[], settings: Settings, showsGames: boolean): string {
  const columns = tallies.filter(({ games }) => games > 0);
  return textTable(
    [
      ["", ...columns.map(({ name }) => name)],
      ...(showsGames ? [["games", ...columns.map(({ games }) => games)]] : []),
      ...arenaRowsFor(settings).map((row) => [
        LABELS[row],
        ...columns.map((totals) => ARENA_ROWS[row](totals, "of")),
      ]),
    ],
    [0],
  );
}
