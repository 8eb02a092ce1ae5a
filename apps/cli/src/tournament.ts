import { FORMATS, MOST_ENTRANTS, type Plan } from "@zmeika/competition";
import { Command, Option } from "commander";
import { BRAIN_KINDS } from "./brain-flags.ts";
import { examples, notEmpty, wholeNumber } from "./flags.ts";
import { addOfflineOptions, offlineCommandOf, type OfflineFlags } from "./offline-flags.ts";

interface TournamentFlags extends OfflineFlags, Pick<Plan, "format" | "seats"> {
  readonly games?: number;
  readonly rounds?: number;
  readonly final?: number;
  readonly out?: string;
  readonly title?: string;
  readonly restart?: true;
}

export function tournamentCommand(): Command {
  const command = new Command("tournament")
    .description("run a whole contest offline, and write a site with its standings and replays")
    .argument(
      "<entrants...>",
      `a folder with a bot in each file or subfolder; or 2 to ${MOST_ENTRANTS} of: ${BRAIN_KINDS}`,
    )
    .option("--out <dir>", "write the site, JSON and CSV here", notEmpty)
    .option("--title <text>", "the site's heading; the folder's name if unset", notEmpty)
    .option(
      "--games <n>",
      "the games in each pairing; 4 if unset, or 3 at tables of three",
      wholeNumber(1, 100),
    )
    .option("--seats <n>", "how many play in one game", wholeNumber(2, 4), 2)
    .addOption(
      new Option("--format <format>", "swiss plays far fewer games in a large field")
        .choices(FORMATS)
        .default("round-robin"),
    )
    .option("--rounds <n>", "Swiss rounds; enough for the field if unset", wholeNumber(1, MOST_ENTRANTS))
    .option("--final <n>", "end with a knockout of the best n", wholeNumber(2, MOST_ENTRANTS))
    .option(
      "--restart",
      "play from the first game, and replace what an earlier run left in --out or --replays",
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
      await runTournament({ ...flags, ...(await offlineCommandOf(brains, flags)) });
    });
}
