import { wilson } from "@zmeika/competition";
import { CRASH_CAUSES } from "@zmeika/rules";
import { type BrainTotals, type PathTotal, SHORT_LENGTH } from "./brain-totals.ts";
import { MARGIN, type SequentialTest } from "./sequential-test.ts";
import { percent, textTable } from "../offline/text-table.ts";

type Row = readonly [label: string, cell: (tally: BrainTotals) => string | number];

const NONE = "-";

export function jsonOf(
  games: number,
  names: readonly string[],
  tallies: readonly BrainTotals[],
  test: SequentialTest | null,
): string {
  const players = tallies.map(({ wins, draws, apples, crashes, moves }, index) => {
    return { name: names[index], wins, draws, apples, crashes, moves };
  });
  return JSON.stringify({ games, players, ...(test && { verdict: test.verdict }) });
}

/** A column for each brain. */
export function tableOf(games: number, tallies: readonly BrainTotals[]): string {
  const rows: Row[] = [
    ["", ({ name }) => name],
    ["wins", ({ wins }) => wins],
    ["win rate, %", ({ wins }) => percent(wins / games)],
    ["  95 % interval", ({ wins }) => wilson(wins, games).map(percent).join("-")],
    ["draws", ({ draws }) => draws],
    ["apples a match", ({ apples }) => (apples / games).toFixed(1)],
    ["crashes a match", ({ crashes }) => (crashes / games).toFixed(2)],
    ...CRASH_CAUSES.map((cause): Row => [`  ${cause}, in all`, ({ crashesBy }) => crashesBy[cause]]),
    ["path / shortest", ({ allPaths }) => ratio(allPaths)],
    [`  up to length ${SHORT_LENGTH}`, ({ shortPaths }) => ratio(shortPaths)],
    ["ms a move, median", (tally) => moveMs(tally, 50)],
    ["  99th percentile", (tally) => moveMs(tally, 99)],
    ["  missed if live, %", ({ slow, asked }) => percent(slow / asked)],
    ["faults", ({ faults }) => faults.total],
  ];
  return textTable(
    rows.map(([label, cell]) => [label, ...tallies.map(cell)]),
    [0],
  );
}

export function verdictLine({ verdict, share }: SequentialTest, tallies: readonly BrainTotals[]): string {
  if (verdict === null) return "It is not clear yet which is stronger. Allow more with --games.";
  if (verdict === "equal")
    return `They are about equal: neither would take ${100 * MARGIN + 50} % of the points.`;
  const [name = "", points] = verdict === "first" ? [tallies[0]?.name, share] : [tallies[1]?.name, 1 - share];
  return `The ${verdict} brain, ${name}, is stronger: it took ${percent(points)} % of the points.`;
}

function ratio({ moves, shortest }: PathTotal): string {
  return shortest > 0 ? (moves / shortest).toFixed(3) : NONE;
}

function moveMs({ moveMicroseconds }: BrainTotals, percentile: number): string {
  return moveMicroseconds.count > 0 ? (moveMicroseconds.percentile(percentile) / 1000).toFixed(2) : NONE;
}
