import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { temporaryFolder } from "@zmeika/testkit";
import { build } from "esbuild";
import { Piscina } from "piscina";
import type { Sources } from "./game-worker.ts";
import type { Game } from "./game.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
/**
 * This many queued jobs keep every thread busy during a long match. Jobs are created late, so they get the latest
 * weights.
 */
const JOBS_A_THREAD = 4;

const folder = temporaryFolder();
const revisions = new Set<string>();
let started: Promise<Piscina> | undefined;

/** Runs an export of `game-worker.ts` on each game, on all cores, and yields the results in the order of the games. */
export async function* runAll<Result>(
  name: "measure" | "record" | "advise" | "learn",
  games: Iterable<Game>,
): AsyncGenerator<Result> {
  const pool = await (started ??= startPool());
  const running: Promise<Result>[] = [];
  for (const game of games) {
    for (const [brain = ""] of game.names.map((each) => each.split(":")))
      if (brain.startsWith("@") && !revisions.has(brain)) await takeFromGit(brain);
    running.push(pool.run(game, { name }) as Promise<Result>);
    if (running.length >= JOBS_A_THREAD * pool.maxThreads) yield* running.splice(0, 1);
  }
  yield* running;
}

async function startPool(): Promise<Piscina> {
  const filename = join(folder, "game-worker.mjs");
  await bundle(fileURLToPath(new URL("game-worker.ts", import.meta.url)), filename);
  const workerData: Sources = {
    opponents: pathToFileURL(join(ROOT, "examples/opponents")).href,
    revisions: pathToFileURL(folder).href,
  };
  const threads = availableParallelism();
  return new Piscina({ filename, workerData, minThreads: threads, maxThreads: threads, execArgv: [] });
}

async function takeFromGit(name: string): Promise<void> {
  revisions.add(name);
  const tree = mkdtempSync(join(folder, "tree-"));
  const archive = execFileSync(
    "git",
    [
      "archive",
      "--end-of-options",
      name.slice(1),
      "packages/brains/src",
      "packages/rules",
      "tsconfig.base.json",
    ],
    { cwd: ROOT, maxBuffer: Infinity },
  );
  execFileSync("tar", ["-x", "-C", tree], { input: archive });
  await bundle(join(tree, "packages/brains/src/index.ts"), join(folder, `${encodeURIComponent(name)}.mjs`), {
    "@zmeika/rules": join(tree, "packages/rules/src/index.ts"),
  });
}

async function bundle(entry: string, outfile: string, alias: Record<string, string> = {}): Promise<void> {
  const nodePaths = [join(ROOT, "node_modules")];
  await build({
    entryPoints: [entry],
    outfile,
    alias,
    nodePaths,
    bundle: true,
    format: "esm",
    platform: "node",
  });
}
