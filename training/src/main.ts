// Measures and trains the bots. Name some parts on the command line to run only those.
import { parseArgs } from "node:util";
import { LEVELS } from "@zmeika/brains";
import { printMachine, printTable } from "@zmeika/testkit";
import { reportFill } from "./fill.ts";
import { HELD_OUT, RELEASED, type Table } from "./league.ts";
import { train } from "./learning/train.ts";
import { reportLive } from "./live.ts";
import { fitReview, reportAdvice, reportChances } from "./review/reports.ts";
import { reportRows, type Row } from "./tables.ts";
import { tryChange } from "./trial.ts";

const three = (name: string): Table => ({ rivals: [name, name, name] });
const CROWD: Table = { rivals: ["rammer", "careful", "greedy"] };
const STANDARD: readonly Table[] = [
  { rivals: ["racer"] },
  { rivals: ["staller"] },
  { rivals: ["waiter"] },
  { rivals: ["keeper"] },
  { rivals: ["solver"] },
  { rivals: [RELEASED] },
  { rivals: ["@70927a0"] },
  three("pursuer"),
  { rivals: ["champion", "champion", "racer"] },
  three("territory"),
  { rivals: ["territory"] },
  CROWD,
  three("careful"),
  { rivals: ["careful"], map: "maze" },
  { rivals: [] },
];
/** Filling a field takes much longer than a match, so at most this many are played. */
const MOST_TO_FILL = 20;
const BUDGETS = [1, 10_000];

const { values, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "400" },
    seed: { type: "string", default: "3" },
    brain: { type: "string", multiple: true, default: ["champion"] },
    against: { type: "string", default: "HEAD" },
    rivals: { type: "string", multiple: true, default: [] },
    budget: { type: "string", default: "250" },
    rate: { type: "string", default: "0.0005" },
    fresh: { type: "boolean", default: false },
  },
  allowPositionals: true,
});
const games = Number(values.games);
const seed = Number(values.seed);
const budget = Number(values.budget);
const rate = Number(values.rate);
const report = (title: string, rows: readonly Row[]) => async (): Promise<void> => {
  await reportRows(title, rows, games, seed);
};
const seated = (tables: readonly Table[], brains = values.brain): Row[] =>
  tables.flatMap((table) => brains.map((brain) => ({ ...table, brain })));

/** Reads a table such as `careful,greedy` or `careful/maze`. */
function typedTable(text: string): Table {
  const [rivals = "", map] = text.split("/");
  return { rivals: rivals.split(",").filter(Boolean), map };
}

/** On the ladder's scale, odds of ten to one are 400 points. */
async function reportLevels(): Promise<void> {
  const duels = LEVELS.slice(1).map((brain, below) => ({ brain, rivals: LEVELS.slice(below, below + 1) }));
  const casual = seated(LEVELS.slice(0, 3).map(three), ["casual"]);
  const shares = await reportRows("Each level against the one below", [...duels, ...casual], games, seed);
  let lead = 0;
  printTable(
    "For the ladder",
    ["level", `points above ${LEVELS[0]}`],
    duels.map(({ brain }, row) => {
      const share = shares[row] ?? NaN;
      return [brain, Math.round((lead += 400 * Math.log10(share / (1 - share))))];
    }),
  );
}

const REPORTS: Record<string, () => Promise<void> | void> = {
  league: report("The league", seated(STANDARD)),
  "held-out": report("Opponents kept out of tuning", seated(HELD_OUT)),
  budget: report(
    "Strength against budget",
    seated(
      [{ rivals: ["champion"] }],
      BUDGETS.map((each) => `champion:${each}`),
    ),
  ),
  fill: () => reportFill(Math.min(games, MOST_TO_FILL), seed),
  levels: reportLevels,
  live: reportLive,
  chances: () => reportChances(games, seed),
  advice: () => reportAdvice(games, seed),
};
const PARTS = {
  ...REPORTS,
  try: () => tryChange(values.against, games, seed),
  table: report("Chosen tables", seated(values.rivals.map(typedTable))),
  "fit-review": () => fitReview(games),
  train: () => train({ games, seed, budget, rate, isFresh: values.fresh }),
} as typeof REPORTS;

if (
  positionals.some((name) => !Object.hasOwn(PARTS, name)) ||
  !(games >= 1 && budget >= 1 && rate > 0) ||
  !Number.isInteger(games + seed + budget)
) {
  console.error(
    `The parts are ${Object.keys(PARTS).join(", ")}. --games, --seed and --budget take whole numbers, and --rate a number above 0.`,
  );
  process.exit(1);
}
printMachine();
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(REPORTS)) await PARTS[name]?.();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
