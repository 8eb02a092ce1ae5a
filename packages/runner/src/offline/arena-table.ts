import { wilson } from "@zmeika/competition";
import { isClassic, type Settings } from "@zmeika/rules";
import type { BrainTotals, PathTotal } from "./brain-totals.ts";

const NONE = "-";

/** These are the rows of the arena's table. The command and the page each give them their labels. */
export const ARENA_ROWS = {
  wins: ({ wins }) => wins,
  winRate: ({ wins, games }) => percent(wins / games),
  interval: ({ wins, games }) => wilson(wins, games).map(percent).join("-"),
  draws: ({ draws }) => draws,
  apples: ({ apples, games }) => (apples / games).toFixed(1),
  mostApples: ({ mostApples }) => mostApples,
  crashes: ({ crashes, games }) => (crashes / games).toFixed(2),
  wall: ({ crashesBy }) => crashesBy.wall,
  self: ({ crashesBy }) => crashesBy.self,
  body: ({ crashesBy }) => crashesBy.body,
  "head-on": ({ crashesBy }) => crashesBy["head-on"],
  hunter: ({ crashesBy }) => crashesBy.hunter,
  leadsLost: ({ races }) => races.leadsLostToHeadOns,
  tiedRaces: ({ races }, of) => `${races.tiedRacesTaken} ${of} ${races.tiedRaces}`,
  applesKept: ({ races }) => races.applesLeftToMove,
  path: ({ allPaths }) => ratio(allPaths),
  shortPath: ({ shortPaths }) => ratio(shortPaths),
  medianMs: (totals) => totals.moveMs(50)?.toFixed(2) ?? NONE,
  slowestMs: (totals) => totals.moveMs(99)?.toFixed(2) ?? NONE,
  slow: ({ slow, asked }) => percent(slow / asked),
  faults: ({ faults }) => faults.total,
} satisfies Record<string, (totals: BrainTotals, of: string) => string | number>;

export type ArenaRow = keyof typeof ARENA_ROWS;

const CLASSIC_ROWS: readonly ArenaRow[] = [
  "apples",
  "mostApples",
  "crashes",
  "wall",
  "self",
  "path",
  "shortPath",
  "medianMs",
  "slowestMs",
  "slow",
  "faults",
];

export function arenaRowsFor(settings: Settings): readonly ArenaRow[] {
  if (isClassic(settings)) return CLASSIC_ROWS;
  return (Object.keys(ARENA_ROWS) as ArenaRow[]).filter((row) => row !== "mostApples");
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function ratio({ moves, shortest }: PathTotal): string {
  return shortest > 0 ? (moves / shortest).toFixed(3) : NONE;
}
