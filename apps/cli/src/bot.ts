import {
  failureText,
  KEY_RULE,
  type Options,
  type PlaceName,
  PLACES,
  type RefusalWording,
} from "@zmeika/client";
import { flagOf, SETTING_NAMES, settingsOnMap } from "@zmeika/rules";
import { Command, Option } from "commander";
import { BRAIN_KINDS, budgetOption, healthOption } from "./brain-flags.ts";
import { DIST } from "./dist.ts";
import {
  dailyOption,
  envOption,
  examples,
  joinedWords,
  kebabCase,
  LOCAL_SERVER,
  notEmpty,
  outputFolder,
  wholeNumber,
} from "./flags.ts";
import { interruption } from "./interrupt.ts";
import { mapChoiceOf } from "./map-files.ts";
import { addChoiceOptions, CHOICE_FLAGS, choiceIn, classicOption } from "./setting-options.ts";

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
  readonly daily?: true | string;
  readonly ladder?: true;
  readonly tournament?: string;
  readonly replays?: string;
  readonly budget?: number;
  readonly health: number;
}

const MATCH_FLAGS = ["create", "private", "classic", ...CHOICE_FLAGS];
/** These flags apply to both a match and a world. */
const MAP_FLAGS = ["map", "place"];

const FIND_ANOTHER_GAME = "Give another --room, or leave out --room to join any match with a free seat.";

const REFUSALS: RefusalWording = {
  textTooLong: ({ params }) => `Shorten --${params.field} to at most ${params.most} characters.`,
  settingOutOfRange: ({ params, sentence }) => {
    const name = SETTING_NAMES.find((each) => each === params.setting);
    return name
      ? `This server allows --${kebabCase(flagOf(name).name)} from ${params.least} to ${params.most}.`
      : sentence;
  },
  unknownMap: ({ params }) =>
    `This server has no such map. Give --map a file or one of these: ${params.maps}.`,
  mapUploadsOff: "This server does not accept map files. Give --map the name of one of the server's maps.",
  notAGameId: "That is not the id of a game. Give --room the id at the end of the game's link.",
  gameGone: `This game has ended, or never existed. ${FIND_ANOTHER_GAME}`,
  gameStarted: `This game has already started. ${FIND_ANOTHER_GAME}`,
  gameFull: `This game is full. ${FIND_ANOTHER_GAME}`,
  seatsKept: `The free seats are kept for other players. ${FIND_ANOTHER_GAME}`,
  badKey: `--key (ZMEIKA_KEY) must be ${KEY_RULE}. Copy the whole key again.`,
  keyRetired:
    "This key has been replaced, revoked or deleted. Make a new key under My name and data on the page, and give it with --key.",
  botWithPersonsKey: "That key belongs to a person. Register a bot on the page, and give its key with --key.",
  nameTaken: "That name is taken. Choose another --name, or give the --key of the bot that has the name.",
  nameNotAllowed: "That name is not allowed on this server. Choose another --name.",
  nameNeededForLadder: "The ladder needs a name. Give one with --name, or a registered bot's --key.",
  tournamentGone: "There is no such tournament on this server. Check --tournament and --server.",
  tournamentStarted:
    "This tournament has already started, so the bot cannot enter it. If the bot entered before the start, give the same --name or --key as then.",
  removedFromTournament:
    "The bot is no longer in the tournament: the organiser removed it, or it was withdrawn.",
};

export function botCommand(): Command {
  const command = new Command("bot")
    .description("connect a bot to a server and let it play")
    .option(
      "--server <url>",
      "the server's address: host:port, or an http(s):// or ws(s):// URL",
      LOCAL_SERVER,
    )
    .addOption(
      new Option(
        "--room <id>",
        "play in the game with this id, and in its rematches (default: any match with a free seat)",
      )
        .argParser(notEmpty)
        .conflicts([...MATCH_FLAGS, "world", ...MAP_FLAGS]),
    )
    .addOption(
      new Option("--world <name>", "play in the world with this name, and create the world if there is none")
        .argParser(notEmpty)
        .conflicts(MATCH_FLAGS),
    )
    .addOption(
      new Option(
        "--ladder",
        "play rated matches until you press Ctrl-C; give a registered bot's --key, or a --name to claim",
      ).conflicts([...MATCH_FLAGS, "room", "world", ...MAP_FLAGS]),
    )
    .addOption(
      new Option(
        "--tournament <code...>",
        "enter the live tournament with this entry code, play every round, and print the bot's rank",
      )
        .argParser(joinedWords)
        .conflicts([...MATCH_FLAGS, "room", "world", ...MAP_FLAGS, "ladder", "games", "forever"]),
    )
    .addOption(dailyOption([...MATCH_FLAGS, "room", "world", ...MAP_FLAGS, "ladder", "tournament"]))
    .option("--name <name>", "the name that other players see (default: Bot)")
    .addOption(
      envOption(
        "--key <key>",
        "the bot's secret key, by which the server recognises it; without a key, the bot plays as a guest",
      ),
    )
    .option("--brain <brain>", BRAIN_KINDS, "champion")
    .option("--games <n>", "how many matches to play", wholeNumber(1, 1_000_000), 1)
    .addOption(
      new Option(
        "--forever",
        "play until you press Ctrl-C, even if the game closes or the server restarts",
      ).conflicts("games"),
    )
    .option(
      "--replays <dir>",
      "save a replay of each match in this folder, with the brain's notes",
      outputFolder,
    )
    .addOption(budgetOption("10000, in at most half of the time for the move"))
    .addOption(healthOption())
    .optionsGroup("Creating a game for the bot:")
    .option(
      "--create",
      "create a match, print its link, and play its rematches; each flag below also creates a match",
    )
    .addOption(classicOption("play classic Snake", []))
    .option("--private", "do not show the match in the list of games")
    .option("--map <file>", "a map file, or the name or link of a map on the server", notEmpty)
    .addOption(
      new Option("--place <place>", "the scenery around the field in a browser; random by default").choices(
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
        "zmeika bot --classic --brain ./mine.py",
        "zmeika bot --daily --name Kaa --brain ./mine.py",
        "zmeika bot --ladder --name Kaa --brain ./mine.py",
        "zmeika bot --server example.org:2567 --tournament k7m2 xq4p --name Kaa --brain ./mine.py",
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
  // An unsuitable map is refused here, because this command can draw its start positions.
  if (creates && typeof map === "object") settingsOnMap(chosen, map);
  const isEndless = flags.forever ?? (flags.ladder && command.getOptionValueSource("games") === "default");
  await runBot({
    ...flags,
    // An unset variable often arrives as an empty text. The server checks the key, so that no error quotes the key.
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
  }).catch((cause: unknown) => {
    throw new Error(failureText(cause, REFUSALS), { cause });
  });
  // Sockets and timers that are still closing would delay the exit.
  process.exit();
}
