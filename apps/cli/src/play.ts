import { type Level, LEVELS } from "@zmeika/brains";
import { settingsOnMap, STANDARD_OFFER } from "@zmeika/rules";
import { Command, Option } from "commander";
import {
  dailyOption,
  examples,
  joinedWords,
  kebabCase,
  LOCAL_SERVER,
  notEmpty,
  wholeNumber,
} from "./flags.ts";
import { mapChoiceOf } from "./map-files.ts";
import { addLocalMatchOptions, classicOption, LOCAL_MATCH_FLAGS, localMatchIn } from "./setting-options.ts";

interface PlayFlags {
  readonly bots: number;
  readonly level: Level;
  readonly classic?: true;
  readonly map?: string;
  readonly server?: string;
  readonly name?: string;
  readonly recoveryCode?: string;
  readonly daily?: true | string;
  readonly room?: string;
  readonly tournament?: string;
  readonly watch?: true;
}

const OFFLINE_FLAGS = [...LOCAL_MATCH_FLAGS.filter((name) => name !== "map"), "bots", "level"];
const ONLINE_FLAGS = ["name", "recoveryCode", "room", "tournament", "watch"] as const;
const OFFLINE_FIELD = { width: 20, height: 20 };

export function playCommand(): Command {
  const command = new Command("play")
    .description("play in the terminal: offline, or on a server")
    .addOption(
      classicOption("play classic Snake, offline or on a server", [
        "bots",
        "level",
        "room",
        "tournament",
        "watch",
      ]),
    )
    .optionsGroup("Offline:");
  return addLocalMatchOptions(command, { ...STANDARD_OFFER.defaults, ...OFFLINE_FIELD })
    .option(
      "--bots <n>",
      "how many bots to play against",
      wholeNumber(0, STANDARD_OFFER.ranges.players.max - 1),
      0,
    )
    .addOption(new Option("--level <level>", "how well the bots play").choices(LEVELS).default("normal"))
    .optionsGroup("Online:")
    .addOption(
      new Option(
        "--server <url>",
        "the server's address (host:port or a URL), or a link that you copied from the page; with --daily, it is this computer by default",
      ).conflicts(OFFLINE_FLAGS),
    )
    .addOption(dailyOption([...OFFLINE_FLAGS, "classic", "map", "room", "tournament", "watch"]))
    .option("--name <name>", "the name that other players see", notEmpty)
    .option(
      "--recovery-code <code>",
      "sign in with this code, to play under your claimed name from now on",
      notEmpty,
    )
    .addOption(
      new Option("--room <id>", "join the match or world with this id").argParser(notEmpty).conflicts("map"),
    )
    .addOption(
      new Option("--tournament <code...>", "open the live tournament with this entry code")
        .argParser(joinedWords)
        .conflicts(["map", "room"]),
    )
    .option("--watch", "watch as a spectator instead of playing")
    .addHelpText(
      "after",
      examples(
        "zmeika play",
        "zmeika play --classic",
        "zmeika play --bots 3 --level champion",
        "zmeika play --map maze --hunters 2",
        "zmeika play --server 192.168.1.20:2567 --name Ada",
        "zmeika play --server 192.168.1.20:2567 --daily",
        "zmeika play --server 192.168.1.20:2567 --map garden.txt",
      ),
    )
    .action(play);
}

async function play(flags: PlayFlags): Promise<void> {
  const { playOffline, playOnline } = await import("@zmeika/terminal");
  const server = flags.server ?? (flags.daily === undefined ? undefined : LOCAL_SERVER);
  if (server !== undefined) {
    const { ownKeyFor } = await import("./player-key.ts");
    const map = flags.map === undefined ? undefined : await mapChoiceOf(flags.map);
    await playOnline({
      ...flags,
      map,
      server,
      key: await ownKeyFor(server, undefined, flags.recoveryCode),
    });
    // Sockets and timers that are still closing would delay the exit.
    process.exit();
  }
  const stray = ONLINE_FLAGS.find((name) => flags[name] !== undefined);
  if (stray) throw new Error(`--${kebabCase(stray)} needs --server.`);
  const { choice, map } = await localMatchIn(flags);
  const settings = settingsOnMap({ ...(!map && OFFLINE_FIELD), ...choice, players: flags.bots + 1 }, map);
  await playOffline({ settings, map, level: flags.level });
}
