import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inOrder } from "@zmeika/bot/measuring";
import { seededRandom } from "@zmeika/rules";
import { build } from "esbuild";
import type { Sources } from "./game-worker.ts";
import type { Game, Played } from "./game.ts";

export interface Table {
  readonly rivals: readonly string[];
  readonly map?: string;
}

/** The champion that 0.1.0 shipped. */
export const RELEASED = "@70927a0";

/** What a change is tried against, and what the danger is fitted on. */
export const TUNING: readonly Table[] = [
  { rivals: ["rammer", "careful", "greedy"] },
  { rivals: ["territory", "territory", "territory"] },
  { rivals: ["herder", "greedy", "territory"] },
  { rivals: ["herder"] },
  { rivals: ["careful"], map: "maze" },
];

/** These two opponents are kept out of all tuning and fitting: they are only ever reported. */
export const HELD_OUT: readonly Table[] = [
  { rivals: ["trapper"] },
  { rivals: ["ambusher"] },
  { rivals: ["trapper", "ambusher", "trapper"] },
];

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "zmeika-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

/** Each seed is played from every seat in turn. */
export function gamesAt({ rivals, map }: Table, brain: string, count: number, seed: number): Game[] {
  const names = [brain, ...rivals];
  const random = seededRandom(seed);
  const seeds = Array.from({ length: Math.ceil(count / names.length) }, () => random.below(2 ** 31));
  return seeds.flatMap((each) => names.map((_, seat) => ({ names, seat, seed: each, map }))).slice(0, count);
}

/** Yields the results in the order of the games. */
export async function* playAll(games: readonly Game[]): AsyncGenerator<Played> {
  const script = join(folder, "game-worker.mjs");
  await bundle(fileURLToPath(new URL("game-worker.ts", import.meta.url)), script);
  for (const name of new Set(games.flatMap(({ names }) => names)))
    if (name.startsWith("@")) await takeFromGit(name);
  const sources: Sources = {
    opponents: pathToFileURL(join(ROOT, "examples/opponents")).href,
    revisions: pathToFileURL(folder).href,
  };
  yield* inOrder<Played>(
    { script: pathToFileURL(script), workerData: sources, threads: availableParallelism() },
    games,
  );
}

export async function resultsOf(games: readonly Game[]): Promise<Played[]> {
  const results: Played[] = [];
  for await (const played of playAll(games)) results.push(played);
  return results;
}

async function takeFromGit(name: string): Promise<void> {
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
