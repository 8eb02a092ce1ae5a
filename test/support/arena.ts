import { spawn, type SpawnOptionsWithoutStdio } from "node:child_process";
import { once } from "node:events";
import { COMMAND } from "@zmeika/testkit";

export const SHORT_RUN = ["--duration", "10", "--size", "11x11", "--games", "1"];

interface Totals {
  name: string;
  wins: number;
  draws: number;
  apples: number;
  crashes: number;
  moves: number;
}

/** Runs a command to its end. */
export async function zmeika(args: string[], options: SpawnOptionsWithoutStdio = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { timeout: 60_000, ...options });
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  const [code] = await once(child, "close");
  return { code, stdout, stderr };
}

/** `zmeika arena` with matches of 80 ticks on a small field, unless `args` say otherwise. */
export async function arena(...args: string[]) {
  const run = await zmeika(["arena", ...SHORT_RUN, ...args]);
  return { ...run, json: () => JSON.parse(run.stdout) as { games: number; players: Totals[] } };
}
