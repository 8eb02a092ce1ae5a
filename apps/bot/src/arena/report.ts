import { wilson } from "@zmeika/competition";
import { CRASH_CAUSES } from "@zmeika/rules";
import { type BrainTotals, type PathTotal, SHORT_LENGTH } from "@zmeika/runner";
import type { Conclusion } from "./sequential-test.ts";
import { percent, textTable } from "../offline/text-table.ts";

type Row = readonly [label: string, cell: (tally: BrainTotals) => string | number];

const NONE = "-";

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
export function tableOf(tallies: readonly BrainTotals[], showsGames: boolean): string {
  const columns = tallies.filter(({ games }) => games > 0);
  const gamesRow: Row = ["games", ({ games }) => games];
  const rows: Row[] = [
    ["", ({ name }) => name],
    ...(showsGames ? [gamesRow] : []),
    ["wins", ({ wins }) => wins],
    ["win rate, %", ({ wins, games }) => percent(wins / games)],
    ["  95 % interval", ({ wins, games }) => wilson(wins, games).map(percent).join("-")],
    ["draws", ({ draws }) => draws],
    ["apples per match", ({ apples, games }) => (apples / games).toFixed(1)],
    ["crashes per match", ({ crashes, games }) => (crashes / games).toFixed(2)],
    ...CRASH_CAUSES.map((cause): Row => [`  ${cause}, total`, ({ crashesBy }) => crashesBy[cause]]),
    ["leads lost to head-ons", ({ races }) => races.leadsLostToHeadOns],
    ["tied races taken", ({ races }) => `${races.tiedRacesTaken} of ${races.tiedRaces}`],
    ["apples kept too long", ({ races }) => races.applesLeftToMove],
    ["path / shortest", ({ allPaths }) => ratio(allPaths)],
    [`  up to length ${SHORT_LENGTH}`, ({ shortPaths }) => ratio(shortPaths)],
    ["ms per move, median", (tally) => moveMs(tally, 50)],
    ["  99th percentile", (tally) => moveMs(tally, 99)],
    ["  too slow for live, %", ({ slow, asked }) => percent(slow / asked)],
    ["faults", ({ faults }) => faults.total],
  ];
  return textTable(
    rows.map(([label, cell]) => [label, ...columns.map(cell)]),
    [0],
  );
}

function ratio({ moves, shortest }: PathTotal): string {
  return shortest > 0 ? (moves / shortest).toFixed(3) : NONE;
}

function moveMs(tally: BrainTotals, percentile: number): string {
  return tally.moveMs(percentile)?.toFixed(2) ?? NONE;
}
