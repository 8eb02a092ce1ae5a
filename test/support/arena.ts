import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/** The bundle itself, so that standard error holds nothing from the set-up. */
const COMMAND = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const SHORT_RUN = ["--duration", "10", "--size", "11x11", "--games", "1"];

interface Totals {
  name: string;
  wins: number;
  draws: number;
  apples: number;
  crashes: number;
  moves: number;
}

/** `zmeika arena` with matches of 80 ticks on a small field, unless `args` say otherwise. */
export async function arena(...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, "arena", ...SHORT_RUN, ...args], { timeout: 60_000 });
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  const [code] = await once(child, "close");
  return { code, stdout, stderr, json: () => JSON.parse(stdout) as { games: number; players: Totals[] } };
}
