import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { COMMAND, startZmeika } from "../child-server.ts";
import { printMachine, printTable, verdict } from "../report.ts";

const LINE_UPS = [
  "champion careful careful careful",
  "champion greedy greedy greedy",
  "champion rammer careful greedy",
  "champion rammer",
  "champion",
  "champion champion champion champion",
  "normal normal normal normal",
  "normal easy",
  "champion --map maze --games 100",
  "careful --map maze --games 100",
  "champion careful --map maze --games 100",
];
const OPPONENTS = ["careful", "greedy", "rammer"];

const { values, positionals } = parseArgs({
  options: { games: { type: "string", default: "200" } },
  allowPositionals: true,
});
const parts = positionals.length > 0 ? positionals : ["arena", "live"];

async function zmeika(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [COMMAND, ...args])).stdout;
}

function brainOf(name: string): string {
  return OPPONENTS.includes(name)
    ? fileURLToPath(new URL(`../../../examples/opponents/${name}.mjs`, import.meta.url))
    : name;
}

async function reportArena(): Promise<void> {
  for (const lineUp of LINE_UPS) {
    console.log(
      `\n${await zmeika("arena", "--seed", "2", "--games", values.games, ...lineUp.split(" ").map(brainOf))}`,
    );
  }
}

async function playLive(size: string): Promise<string[]> {
  const server = await startZmeika("--size", size, "--speed", "20", "--duration", "60", "--players", "2");
  const outputs = await Promise.all([1, 2].map(() => zmeika("bot", "--server", server.origin)));
  await server.stop();
  const counts = outputs.map((output) => /(\d+) of (\d+) moves in time/.exec(output));
  const [inTime = NaN, all = NaN] = [1, 2].map((group) =>
    counts.reduce((sum, count) => sum + Number(count?.[group]), 0),
  );
  return [size, `${inTime} of ${all} (≥ 99.9 %: ${verdict(inTime / all >= 0.999)})`];
}

printMachine();
if (parts.includes("arena")) await reportArena();
if (parts.includes("live")) {
  const rows = [await playLive("21x21"), await playLive("100x100")];
  printTable("Two champions live at 20 ticks a second", ["field", "moves in time"], rows);
}
