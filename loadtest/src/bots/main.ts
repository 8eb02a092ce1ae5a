// The bots' strength. Name some of the parts to run only those.
import { parseArgs } from "node:util";
import { LEVELS } from "@zmeika/brains";
import { printMachine, printTable } from "../report.ts";
import { fit } from "./fit.ts";
import { HELD_OUT, RELEASED, type Table } from "./league.ts";
import { reportLive } from "./live.ts";
import { reportRows, type Row } from "./tables.ts";
import { tryChange } from "./trial.ts";

const three = (name: string): Table => ({ rivals: [name, name, name] });
const CROWD: Table = { rivals: ["rammer", "careful", "greedy"] };
const STANDARD: readonly Table[] = [
  three("territory"),
  { rivals: ["territory"] },
  { rivals: [RELEASED] },
  CROWD,
  three("careful"),
  { rivals: ["careful"], map: "maze" },
  { rivals: [] },
];
const BUDGETS = [10, 150, 2400];

const { values, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "400" },
    seed: { type: "string", default: "3" },
    brain: { type: "string", default: "champion" },
    against: { type: "string", default: "HEAD" },
  },
  allowPositionals: true,
});
const [games, seed] = [Number(values.games), Number(values.seed)];
const report = (title: string, rows: readonly Row[]) => async (): Promise<void> => {
  await reportRows(title, rows, games, seed);
};
const seated = (tables: readonly Table[], brain = values.brain): Row[] =>
  tables.map((table) => ({ ...table, brain }));

/** On the ladder's scale, odds of ten to one are 400 points. */
async function reportLevels(): Promise<void> {
  const duels = LEVELS.slice(1).map((brain, below) => ({ brain, rivals: LEVELS.slice(below, below + 1) }));
  const casual = seated(LEVELS.slice(0, 3).map(three), "casual");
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

const REPORTS: Record<string, () => Promise<void>> = {
  league: report("The league", seated(STANDARD)),
  "held-out": report("Opponents kept out of tuning", seated(HELD_OUT)),
  budget: report(
    "Strength against budget",
    BUDGETS.flatMap((budget) => seated([{ rivals: ["champion"] }], `champion:${budget}`)),
  ),
  levels: reportLevels,
  live: reportLive,
};
const PARTS = {
  ...REPORTS,
  try: () => tryChange(values.against, games, seed),
  fit: () => fit(games, seed),
} as typeof REPORTS;

if (
  positionals.some((name) => !Object.hasOwn(PARTS, name)) ||
  !(games >= 1) ||
  !Number.isInteger(games + seed)
) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}. --games and --seed take whole numbers.`);
  process.exit(1);
}
printMachine();
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(REPORTS)) await PARTS[name]?.();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
