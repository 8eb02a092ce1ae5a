import { DEFAULT_BUDGET } from "@zmeika/brains";
import { Command } from "commander";
import { BRAIN_KINDS, budgetOption, healthOption } from "./brain-flags.ts";
import { DIST } from "./dist.ts";
import { examples, notEmpty, wholeNumber } from "./flags.ts";
import type { SavedMatch } from "./replay-source.ts";

interface MomentFlags {
  readonly tick: number;
  readonly seat?: string;
}

interface AskFlags extends MomentFlags {
  readonly from?: number;
  readonly timeout: number;
  readonly health: number;
  readonly budget?: number;
}

export const REPLAY = "a replay file, or the URL of one";
const tickNumber = wholeNumber(0, 1_000_000);

export function replayCommand(): Command {
  return new Command("replay")
    .description("watch a saved match in the terminal, with its bots' notes")
    .argument("<file>", REPLAY, notEmpty)
    .option("--tick <n>", "start paused at this tick", tickNumber)
    .addHelpText(
      "after",
      examples(
        "zmeika replay match.zmeika",
        "zmeika replay https://example.org/games/game-007.zmeika --tick 312",
      ),
    )
    .action(async (file: string, { tick }: Partial<MomentFlags>) => {
      const saved = await readSavedMatch(file);
      const { playReplay } = await import("@zmeika/terminal");
      await playReplay({ ...saved, tick });
    });
}

export function viewCommand(): Command {
  return addMoment(
    new Command("view").description("print what one player saw at a tick of a replay, as a line of JSON"),
  )
    .addHelpText(
      "after",
      examples(
        "zmeika view match.zmeika --seat 2 --tick 312",
        "zmeika view match.zmeika --seat Ann --tick 312 | python3 bot.py",
      ),
    )
    .action(async (file: string, flags: MomentFlags) => {
      const { viewIn } = await import("@zmeika/bot");
      console.log(JSON.stringify(viewIn({ ...flags, ...(await readSavedMatch(file)) })));
    });
}

export function askCommand(): Command {
  const command = new Command("ask")
    .description("run a brain on what one player saw at a tick of a replay, and print its answer")
    .argument("<brain>", BRAIN_KINDS);
  return addMoment(command)
    .option(
      "--from <n>",
      "first give the brain every view from this tick on; use this if the brain keeps state or uses random numbers",
      tickNumber,
    )
    .option("--timeout <ms>", "how long to wait for an answer", wholeNumber(1, 3_600_000), 10_000)
    .addOption(budgetOption(String(DEFAULT_BUDGET)))
    .addOption(healthOption())
    .addHelpText(
      "after",
      examples(
        "zmeika ask ./mine match.zmeika --seat 2 --tick 312",
        "zmeika ask ./mine match.zmeika --seat 2 --tick 312 --from 0",
      ),
    )
    .action(ask);
}

/** The module is loaded on demand, so that other commands start without the client layer. */
export async function readSavedMatch(source: string): Promise<SavedMatch> {
  return (await import("./replay-source.ts")).readSavedMatch(source);
}

function addMoment(command: Command): Command {
  return command
    .argument("<replay>", REPLAY, notEmpty)
    .requiredOption("--tick <n>", "the number of the tick, as the replay viewer shows it", tickNumber)
    .option("--seat <seat>", "the player: a seat number from 1, or a name", notEmpty);
}

async function ask(brain: string, file: string, flags: AskFlags): Promise<void> {
  const { askBrain } = await import("@zmeika/bot");
  const { answer, then } = await askBrain({
    ...flags,
    ...(await readSavedMatch(file)),
    brain,
    timeoutMs: flags.timeout,
    dist: DIST,
  });
  const { plainText } = await import("@zmeika/client");
  if ("fault" in answer) throw new Error(plainText(`The brain gave no direction: ${answer.fault}`));
  if (answer.reasons) console.error(answer.reasons);
  console.log(answer.direction);
  if (then && then !== answer.direction) console.error(`In the match, the answer was ${then}.`);
}
