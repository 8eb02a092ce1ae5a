import type { GameMap } from "@zmeika/rules";
import type { RunningServer, ServerConfig } from "@zmeika/server";
import { DEFAULT_LIMITS, type Limits } from "@zmeika/server/limits";
import { type Command, InvalidArgumentError } from "commander";
import { type ChosenDatabase, databaseOption, waitingFolderOf } from "./database-flag.ts";
import { DIST } from "./dist.ts";
import { kebabCase, notEmpty, envOption, wholeNumber } from "./flags.ts";
import { readMapFolder } from "./map-files.ts";
import { offerFromFlags } from "./offer-flags.ts";
import { ownCommand } from "./own-command.ts";
import { addOfferOptions } from "./setting-options.ts";
import { readWordList } from "./word-list.ts";

export interface ServerFlags
  extends
    Limits,
    Omit<
      ServerConfig,
      "offer" | "dist" | "limits" | "maps" | "redisUrl" | "chat" | "mapUploads" | "forbiddenWords"
    > {
  readonly chat: "on" | "off";
  readonly mapUploads: "on" | "off";
  readonly forbiddenWords?: string;
  readonly maps?: string;
  readonly redis?: string;
}

const LIMITS: Readonly<Record<keyof Limits, string>> = {
  maxRooms: "the most games at one time",
  maxCost: "the highest total processor cost of all games; a match of four players at speed 8 costs 1",
  maxRoomsPerAddress: "the most open games created by one IP address",
  maxConnections: "the most WebSocket connections at one time",
  maxConnectionsPerAddress: "the most WebSocket connections from one IP address",
  maxRequestsPerMinute: "the most HTTP requests per minute from one IP address",
  maxMessagesPerSecond: "the most messages per second on one WebSocket connection",
  maxSpectators: "the most spectators of one game",
  maxBots: "the most server bots at one time",
  maxBotsPerAddress: "the most server bots in the games created by one IP address",
  maxIdleSeconds: "close a waiting game if nobody takes or leaves a seat for this long",
  maxNamesPerAddress: "the most names that one IP address may claim per day",
  maxMegabytesPerAddress: "the most megabytes of matches that one IP address may store per day",
  maxGuestMegabytes: "the most megabytes of guests' stored matches; the oldest are deleted first",
  maxMapsPerAddress: "the most maps that one IP address may post per day",
  maxMapMegabytes: "the most megabytes of posted maps",
  maxCodeMegabytesPerAddress:
    "the most megabytes of bots' code and contests that one IP address may add per day",
  maxCodeMegabytes: "the most megabytes of saved bots, handed-in code and classes' contests",
};
const MAY_BE_ZERO: readonly string[] = ["maxSpectators", "maxBots"];

export function addServerFlags(command: Command, host: string): Command {
  command
    .addOption(envOption("--host <address>", "the address to listen on").default(host).argParser(notEmpty))
    .addOption(
      envOption("--port <n>", "the port to listen on; 0 chooses any free port")
        .env("PORT")
        .default(2567)
        .argParser(wholeNumber(0, 65535)),
    )
    .optionsGroup("Settings of new games:");
  addOfferOptions(command);
  command.addOption(
    envOption("--maps <folder>", "a folder with more maps; each map gets the name of its file"),
  );
  command
    .optionsGroup("Players:")
    .addOption(
      databaseOption("a SQLite file, a postgres:// URL or none; by default a file in your data folder"),
    )
    .addOption(
      envOption("--chat <on or off>", "whether players may chat").choices(["on", "off"]).default("on"),
    )
    .addOption(
      envOption("--map-uploads <on or off>", "whether players may post maps")
        .choices(["on", "off"])
        .default("on"),
    )
    .addOption(
      envOption(
        "--forbidden-words <file>",
        "a file with more words that names must not contain, one per line",
      ),
    );
  command.optionsGroup("Limits:");
  for (const [name, meaning] of Object.entries(LIMITS)) {
    const parse = wholeNumber(MAY_BE_ZERO.includes(name) ? 0 : 1, 1_000_000);
    command.addOption(
      envOption(`--${kebabCase(name)} <n>`, meaning)
        .default(DEFAULT_LIMITS[name as keyof Limits])
        .argParser(parse),
    );
  }
  return command
    .optionsGroup("Operations:")
    .addOption(
      envOption(
        "--trust-proxy <list>",
        "the addresses or ranges of your proxies; the server trusts their forwarded headers",
      ).argParser(list),
    )
    .addOption(
      envOption(
        "--allow-origins <list>",
        "the origins of other sites whose pages may connect to this server",
      ).argParser((text) => list(text).map(origin)),
    )
    .addOption(
      envOption(
        "--monitor-password <text>",
        "the password for /monitor; setting it turns the monitor on",
      ).env("MONITOR_PASSWORD"),
    )
    .addOption(
      envOption("--metrics-token <text>", "the bearer token that lets other computers read /metrics"),
    )
    .addOption(
      envOption("--log-level <level>", "the least important messages to log")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .addOption(
      envOption(
        "--redis <url>",
        "the Redis server through which several server processes share their games",
      ).env("REDIS_URL"),
    )
    .addOption(
      envOption(
        "--node-name <name>",
        "the name by which the proxy routes requests to this process",
      ).argParser(notEmpty),
    );
}

export async function startFromFlags(
  flags: ServerFlags,
  database: ChosenDatabase,
  moreMaps: readonly GameMap[] = [],
): Promise<RunningServer> {
  const { startServer } = await import("@zmeika/server");
  const limits = Object.fromEntries(Object.entries(flags).filter(([name]) => name in LIMITS));
  // A compose file passes on an unset variable as an empty one, and an empty secret must not give access.
  const unlessEmpty = (value?: string): string | undefined => (value === "" ? undefined : value);
  try {
    return await startServer({
      ...flags,
      offer: offerFromFlags(flags),
      maps: [...(flags.maps ? await readMapFolder(flags.maps) : []), ...moreMaps],
      mapUploads: flags.mapUploads === "on",
      database: database.location,
      isOnlyServer: database.isOwn,
      waitingFolder: database.location && waitingFolderOf(database.location),
      chat: flags.chat === "on",
      forbiddenWords: flags.forbiddenWords ? await readWordList(flags.forbiddenWords) : [],
      limits,
      monitorPassword: unlessEmpty(flags.monitorPassword),
      metricsToken: unlessEmpty(flags.metricsToken),
      redisUrl: unlessEmpty(flags.redis),
      dist: DIST,
      command: ownCommand(),
    });
  } catch (error) {
    const taken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw taken ? new Error(`Port ${flags.port} is in use. Choose another with --port or PORT.`) : error;
  }
}

function list(text: string): string[] {
  return text.split(/[\s,]+/).filter((item) => item !== "");
}

function origin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("An origin looks like https://example.org.");
}
