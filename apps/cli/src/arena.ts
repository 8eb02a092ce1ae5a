import { Command, Option } from "commander";
import { BRAIN_KINDS } from "./brain-flags.ts";
import { examples, notEmpty, wholeNumber } from "./flags.ts";
import { addOfflineOptions, offlineCommandOf, type OfflineFlags } from "./offline-flags.ts";
import { classicOption } from "./setting-options.ts";

interface ArenaFlags extends OfflineFlags {
  readonly games?: number;
  readonly game?: number;
  readonly classic?: true;
  readonly decide?: true;
  readonly against?: readonly string[];
}

const GAMES = 100;
const MOST_TO_DECIDE = 2000;
const MOST_GAMES = 1_000_000;

export function arenaCommand(): Command {
  const command = new Command("arena")
    .description("let brains play each other offline at full speed, and compare their results")
    .argument("<brain...>", `1 to 4 brains. ${BRAIN_KINDS}`)
    .option(
      "--games <n>",
      `how many games to play (default: ${GAMES}, or with --decide at most ${MOST_TO_DECIDE})`,
      wholeNumber(1, MOST_GAMES),
    )
    .option(
      "--game <n>",
      "play only the game with this number, for example to save its replay",
      wholeNumber(1, MOST_GAMES),
    )
    .option("--decide", "let two brains play until it is clear which one is stronger")
    .addOption(
      new Option(
        "--against <brain>",
        "like --decide, but each of the two brains plays against this rival; repeat the flag for up to 3 rivals",
      )
        .argParser((brain, earlier: readonly string[] | undefined) => [...(earlier ?? []), notEmpty(brain)])
        .implies({ decide: true }),
    )
    .addOption(classicOption("let each brain play classic Snake with the same seeds", ["against", "decide"]));
  return addOfflineOptions(command)
    .addHelpText(
      "after",
      examples(
        "zmeika arena champion normal normal easy",
        "zmeika arena New=./new.py Old=./old.py --decide",
        "zmeika arena New=./new.py Old=./old.py --decide --against normal --against expert",
        "zmeika arena champion normal --map maze --hunters 3",
        "zmeika arena ./mine.py normal --classic --games 20",
        "zmeika arena ./mine normal --game 17 --replays replays",
        'zmeika arena "exec:java Bot.java" http://127.0.0.1:8000 --games 20 --size 11x11 --json',
      ),
    )
    .action(arena);
}

async function arena(brains: string[], flags: ArenaFlags): Promise<void> {
  const { runArena } = await import("@zmeika/bot");
  const {
    game,
    decide = false,
    against = [],
    games = Math.max(game ?? 0, decide ? MOST_TO_DECIDE : GAMES),
  } = flags;
  await runArena({
    ...(await offlineCommandOf(brains, flags)),
    games,
    game,
    decide,
    against,
    isAlone: flags.classic,
  });
}
