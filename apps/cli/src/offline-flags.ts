import { availableParallelism } from "node:os";
import type { OfflineCommand } from "@zmeika/bot";
import { DEFAULT_BUDGET } from "@zmeika/brains";
import type { Command } from "commander";
import { budgetOption, healthOption } from "./brain-flags.ts";
import { DIST } from "./dist.ts";
import { outputFolder, wholeNumber } from "./flags.ts";
import { interruption } from "./interrupt.ts";
import { addLocalMatchOptions, localMatchIn } from "./setting-options.ts";

/** The arena and a tournament share these flags. */
export interface OfflineFlags {
  readonly budget?: number;
  readonly seed: number;
  readonly map?: string;
  readonly timeout: number;
  readonly health: number;
  readonly threads: number;
  readonly json?: true;
  readonly replays?: string;
}

/** A shell reports this exit code for a process that Ctrl-C ended. */
const INTERRUPTED = 130;

export function addOfflineOptions(command: Command): Command {
  command.option(
    "--seed <n>",
    "the random seed; the same seed gives the same games",
    wholeNumber(0, 2 ** 32 - 1),
    1,
  );
  return addLocalMatchOptions(command)
    .option(
      "--timeout <ms>",
      "the time limit for one move, for brains that are not built in",
      wholeNumber(1, 60_000),
      500,
    )
    .addOption(budgetOption(String(DEFAULT_BUDGET)))
    .addOption(healthOption())
    .option("--threads <n>", "how many games to play at once", wholeNumber(1, 1024), availableParallelism())
    .option("--json", "print the totals as JSON")
    .option(
      "--replays <dir>",
      "save a replay of each game in this folder, with the brains' notes",
      outputFolder,
    );
}

export async function offlineCommandOf(
  brains: readonly string[],
  flags: OfflineFlags,
): Promise<OfflineCommand> {
  const { ProgressBar } = await import("./progress-bar.ts");
  const signal = interruption();
  signal.addEventListener("abort", () => (process.exitCode = INTERRUPTED));
  return {
    ...flags,
    brains,
    ...(await localMatchIn(flags)),
    timeoutMs: flags.timeout,
    json: flags.json ?? false,
    dist: DIST,
    signal,
    progress: new ProgressBar(),
    print: console.log,
    warn: console.error,
  };
}
