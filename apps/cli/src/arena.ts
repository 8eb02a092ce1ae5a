import { availableParallelism } from "node:os";
import { DEFAULT_BUDGET } from "@zmeika/brains";
import { Command } from "commander";
import { BRAIN_KINDS, budgetOption, healthOption } from "./brain-flags.ts";
import { DIST } from "./dist.ts";
import { examples, notEmpty, wholeNumber } from "./flags.ts";
import { addLocalMatchOptions, localMatchIn } from "./setting-options.ts";

interface ArenaFlags {
  readonly games?: number;
  readonly decide?: true;
  readonly budget?: number;
  readonly seed: number;
  readonly map?: string;
  readonly timeout: number;
  readonly health: number;
  readonly threads: number;
  readonly json?: true;
  readonly replays?: string;
}

const BAR_WIDTH = 30;
const GAMES = 100;
const MOST_TO_DECIDE = 2000;

export function arenaCommand(): Command {
  const command = new Command("arena")
    .description("play brains against each other offline, at full speed, and compare them")
    .argument("<brain...>", `1 to 4 of: ${BRAIN_KINDS}`)
    .option(
      "--games <n>",
      `how many games to play; ${GAMES} if unset, or with --decide at most ${MOST_TO_DECIDE}`,
      wholeNumber(1, 1_000_000),
    )
    .option("--decide", "play two brains until it is clear which is stronger")
    .option("--seed <n>", "the same seed plays the same games", wholeNumber(0, 2 ** 32 - 1), 1);
  return addLocalMatchOptions(command)
    .option(
      "--timeout <ms>",
      "how long a module or a server may take over a move",
      wholeNumber(1, 60_000),
      500,
    )
    .addOption(budgetOption(String(DEFAULT_BUDGET)))
    .addOption(healthOption())
    .option("--threads <n>", "how many games to play at once", wholeNumber(1, 1024), availableParallelism())
    .option("--json", "print the totals as JSON")
    .option("--replays <dir>", "save a replay of each game in this folder", notEmpty)
    .addHelpText(
      "after",
      examples(
        "zmeika arena champion normal normal easy",
        "zmeika arena ./new.mjs ./old.mjs --decide",
        "zmeika arena champion normal --map maze --hunters 3",
        "zmeika arena champion normal --games 5 --replays replays",
        "zmeika arena ./mine.mjs http://127.0.0.1:8000 --games 20 --size 11x11 --json",
      ),
    )
    .action(arena);
}

async function arena(brains: string[], flags: ArenaFlags): Promise<void> {
  const { runArena } = await import("@zmeika/bot");
  const games = flags.games ?? (flags.decide ? MOST_TO_DECIDE : GAMES);
  await runArena({
    ...flags,
    games,
    decide: flags.decide ?? false,
    brains,
    ...(await localMatchIn(flags)),
    timeoutMs: flags.timeout,
    json: flags.json ?? false,
    dist: DIST,
    onProgress: (played) => showProgress(played, games),
    print: console.log,
    warn: console.error,
  });
}

function showProgress(played: number, games: number): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  const bar = "█".repeat(Math.floor((BAR_WIDTH * played) / games)).padEnd(BAR_WIDTH, "░");
  stderr.cursorTo(0);
  if (played < games) stderr.write(`${bar} ${played} of ${games} games`);
  stderr.clearLine(1);
}
