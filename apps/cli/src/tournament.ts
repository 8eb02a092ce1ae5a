import { createInterface } from "node:readline";
import { FORMATS, MOST_ENTRANTS, type Plan } from "@zmeika/competition";
import { Command, Option } from "commander";
import { BRAIN_KINDS } from "./brain-flags.ts";
import { examples, notEmpty, outputFolder, wholeNumber } from "./flags.ts";
import { addOfflineOptions, offlineCommandOf, type OfflineFlags } from "./offline-flags.ts";

interface TournamentFlags extends OfflineFlags, Pick<Plan, "format" | "seats" | "thirdPlace"> {
  readonly games?: number;
  readonly rounds?: number;
  readonly final?: number;
  readonly out?: string;
  readonly title?: string;
  readonly restart?: true;
  readonly trust?: true;
}

export function tournamentCommand(): Command {
  const command = new Command("tournament")
    .description("run a tournament of bots offline, and write a website with its standings and replays")
    .argument(
      "<entrants...>",
      `a folder with a bot in each file, .zip or subfolder, a .zip of such a folder, or 2 to ${MOST_ENTRANTS} brains. ${BRAIN_KINDS}`,
    )
    .option("--out <dir>", "write the website and the JSON and CSV files into this folder", outputFolder)
    .option("--title <text>", "the website's heading (default: the name of the entrants' folder)", notEmpty)
    .option(
      "--games <n>",
      "how many games each pairing plays (default: 4, or 3 if a game has three players)",
      wholeNumber(1, 100),
    )
    .option("--seats <n>", "how many entrants play in one game", wholeNumber(2, 4), 2)
    .addOption(
      new Option(
        "--format <format>",
        "how entrants are paired; with many entrants, swiss needs far fewer games",
      )
        .choices(FORMATS)
        .default("round-robin"),
    )
    .option(
      "--rounds <n>",
      "how many Swiss rounds to play (default: enough for the number of entrants)",
      wholeNumber(1, MOST_ENTRANTS),
    )
    .option("--final <n>", "end with a knockout between the best n entrants", wholeNumber(2, MOST_ENTRANTS))
    .option("--third-place", "let the losers of the knockout's semi-finals play for third place")
    .option(
      "--restart",
      "start again from the first game, and replace the files of an earlier run in --out or --replays",
    )
    .option(
      "--trust",
      "run the entrants' code without a sandbox, so that it can use your files and the network",
    );
  return addOfflineOptions(command)
    .addHelpText(
      "after",
      examples(
        "zmeika tournament entrants --out results",
        "zmeika tournament entrants --format swiss --final 8 --out results",
        "zmeika tournament Ann=./ann.py Bob=./bob normal expert --seats 4 --json",
      ),
    )
    .action(async (brains: string[], flags: TournamentFlags) => {
      const { runTournament } = await import("@zmeika/bot");
      await runTournament({ ...flags, ...(await offlineCommandOf(brains, flags)), confirm });
    });
}

/** Without a terminal there is nobody to ask, so the answer is no. */
async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const lines = createInterface(process.stdin, process.stderr);
  const answer = await new Promise<string>((resolve) => {
    // Ctrl-C and Ctrl-D close the interface.
    lines.on("close", () => resolve("")).question(`${question} [y/N] `, resolve);
  });
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}
