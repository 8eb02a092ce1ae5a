import { plainText } from "@zmeika/client";
import { wilson } from "@zmeika/competition";
import { CRASH_CAUSES, type Settings, tickMs } from "@zmeika/rules";
import { LIVE_SHARE } from "../drivers/driver.ts";
import { type BrainTotals, type PathTotal, SHORT_LENGTH } from "./brain-totals.ts";
import type { FaultKind } from "./fault-tally.ts";
import { MARGIN, type SequentialTest } from "./sequential-test.ts";
import { percent, textTable } from "./text-table.ts";

type Row = readonly [label: string, cell: (tally: BrainTotals) => string | number];

const NONE = "-";
/** A busy machine makes any brain slow now and then. */
const TOO_OFTEN = 0.02;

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

export function slownessLines(
  tallies: readonly Pick<BrainTotals, "name" | "slow" | "asked">[],
  settings: Settings,
): string[] {
  const limit = `${Math.floor(LIVE_SHARE * tickMs(settings))} ms`;
  return tallies
    .filter(({ slow, asked }) => slow > TOO_OFTEN * asked)
    .map(
      ({ name, slow, asked }) =>
        `${name} is too slow for live play at speed ${settings.speed}, which allows ${limit} a move: it would miss ${percent(slow / asked)} % of them.`,
    );
}

export function verdictLine({ verdict, share }: SequentialTest, tallies: readonly BrainTotals[]): string {
  if (verdict === null) return "It is not clear yet which is stronger. Allow more with --games.";
  if (verdict === "equal")
    return `They are about equal: neither would take ${100 * MARGIN + 50} % of the points.`;
  const [name = "", points] = verdict === "first" ? [tallies[0]?.name, share] : [tallies[1]?.name, 1 - share];
  return `The ${verdict} brain, ${name}, is stronger: it took ${percent(points)} % of the points.`;
}

export function faultLines(name: string, kinds: readonly FaultKind[]): string[] {
  return kinds.map(({ fault, count }) =>
    plainText(`${name} went straight on ${count === 1 ? "once" : `${count} times`}: ${fault}`),
  );
}

function ratio({ moves, shortest }: PathTotal): string {
  return shortest > 0 ? (moves / shortest).toFixed(3) : NONE;
}

function moveMs({ moveMicroseconds }: BrainTotals, percentile: number): string {
  return moveMicroseconds.count > 0 ? (moveMicroseconds.percentile(percentile) / 1000).toFixed(2) : NONE;
}
