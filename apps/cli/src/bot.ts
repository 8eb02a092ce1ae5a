import { type Options, type PlaceName, PLACES } from "@zmeika/client";
import { settingsOnMap } from "@zmeika/rules";
import { Command, Option } from "commander";
import { BRAIN_KINDS, budgetOption, healthOption } from "./brain-flags.ts";
import { DIST } from "./dist.ts";
import { examples, notEmpty, setting, wholeNumber } from "./flags.ts";
import { interruption } from "./interrupt.ts";
import { mapChoiceOf } from "./map-files.ts";
import { addChoiceOptions, CHOICE_FLAGS, choiceIn } from "./setting-options.ts";

interface BotFlags {
  readonly server: string;
  readonly room?: string;
  readonly world?: string;
  readonly create?: true;
  readonly private?: true;
  readonly map?: string;
  readonly place?: PlaceName;
  readonly name?: string;
  readonly key?: string;
  readonly brain: string;
  readonly games: number;
  readonly forever?: true;
  readonly ladder?: true;
  readonly tournament?: string;
  readonly replays?: string;
  readonly budget?: number;
  readonly health: number;
}

const MATCH_FLAGS = ["create", "private", ...CHOICE_FLAGS];
/** For a match or a world. */
const GROUND_FLAGS = ["map", "place"];

export function botCommand(): Command {
  const command = new Command("bot")
    .description("seat a bot in a game, as any player joins")
    .option("--server <url>", "http(s)://, ws(s):// or host:port", "127.0.0.1:2567")
    .addOption(
      new Option(
        "--room <id>",
        "play in this match and its rematches, or in this world; without it, in any open match",
      )
        .argParser(notEmpty)
        .conflicts([...MATCH_FLAGS, "world", ...GROUND_FLAGS]),
    )
    .addOption(
      new Option("--world <name>", "play in the world of this name, or open it")
        .argParser(notEmpty)
        .conflicts(MATCH_FLAGS),
    )
    .addOption(
      new Option(
        "--ladder",
        "play rated matches until Ctrl-C, under a registered --key or a new --name",
      ).conflicts([...MATCH_FLAGS, "room", "world", ...GROUND_FLAGS]),
    )
    .addOption(
      new Option("--tournament <id>", "enter this live tournament, play every round, and print the rank")
        .argParser(notEmpty)
        .conflicts([...MATCH_FLAGS, "room", "world", ...GROUND_FLAGS, "ladder", "games", "forever"]),
    )
    .option("--name <name>", "the name that others see; Bot if unset")
    .addOption(
      setting("--key <key>", "the secret by which the server knows this bot again; a guest if unset"),
    )
    .option("--brain <brain>", BRAIN_KINDS, "champion")
    .option("--games <n>", "how many matches to play", wholeNumber(1, 1_000_000), 1)
    .addOption(
      new Option("--forever", "play until Ctrl-C, through closed rooms and restarts of the server").conflicts(
        "games",
      ),
    )
    .option("--replays <dir>", "save a replay of each match in this folder, with the brain's notes", notEmpty)
    .addOption(budgetOption("10000, within half the time for the move,"))
    .addOption(healthOption())
    .optionsGroup("A game of its own:")
    .option("--create", "open a match, print its link and take its rematches; the flags below do so too")
    .option("--private", "keep it out of the lobby's list")
    .option("--map <file>", "a map's file, or the name or link of one on the server", notEmpty)
    .addOption(
      new Option("--place <place>", "what the page shows round the field; by chance if unset").choices(
        PLACES,
      ),
    );
  return addChoiceOptions(command)
    .addHelpText(
      "after",
      examples(
        "zmeika bot",
        "zmeika bot --server example.org:2567 --brain ./mine.py --games 5 --replays replays",
        "zmeika bot --create --players 4 --speed 12 --forever",
        "zmeika bot --ladder --name Kaa --brain ./mine.py",
        "zmeika bot --server example.org:2567 --tournament k7m2xq4p --name Kaa --brain ./mine.py",
      ),
    )
    .action(bot);
}

async function bot(flags: BotFlags, command: Command): Promise<void> {
  const { runBot } = await import("@zmeika/bot");
  const { botKeyFor } = await import("./player-key.ts");
  const { world, place } = flags;
  const map = flags.map === undefined ? undefined : await mapChoiceOf(flags.map);
  const chosen = { ...choiceIn(flags), ...(flags.private && { private: true }) };
  const creates =
    world === undefined && (flags.create ?? ((map ?? place) !== undefined || Object.keys(chosen).length > 0));
  // Refused here, where its start places can be drawn.
  if (creates && typeof map === "object") settingsOnMap(chosen, map);
  const isEndless = flags.forever ?? (flags.ladder && command.getOptionValueSource("games") === "default");
  await runBot({
    ...flags,
    // An unset variable often arrives as an empty one. The server checks the key, so that no error quotes it.
    key: flags.key === "" ? undefined : flags.key?.trim(),
    keptKey: (name) => botKeyFor(flags.server, name),
    games: isEndless ? Infinity : flags.games,
    world: world === undefined ? undefined : { world },
    map,
    create: creates ? (chosen as Options["match"]) : undefined,
    dist: DIST,
    print: console.log,
    warn: console.error,
    signal: interruption(),
  });
  // Sockets and timers that are still closing would hold the exit up.
  process.exit();
}
