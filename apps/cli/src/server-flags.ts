import type { GameMap } from "@zmeika/rules";
import type { RunningServer, ServerConfig } from "@zmeika/server";
import { DEFAULT_LIMITS, type Limits } from "@zmeika/server/limits";
import { type Command, InvalidArgumentError } from "commander";
import { chooseDatabase, databaseOption } from "./database-flag.ts";
import { DIST } from "./dist.ts";
import { kebabCase, notEmpty, setting, wholeNumber } from "./flags.ts";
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
  maxRooms: "games at once",
  maxCost: "cost of all games, where four seats at speed 8 cost 1",
  maxRoomsPerAddress: "games that one address has created",
  maxConnections: "WebSockets at once",
  maxConnectionsPerAddress: "WebSockets from one address",
  maxRequestsPerMinute: "HTTP requests from one address",
  maxMessagesPerSecond: "messages on one WebSocket",
  maxSpectators: "spectators of one game",
  maxBots: "the server's own bots at once",
  maxBotsPerAddress: "bots in the games that one address has created",
  maxIdleSeconds: "how long a game may wait with no change of seats",
  maxNamesPerAddress: "names that one address claims in a day",
  maxMegabytesPerAddress: "matches that one address stores in a day",
  maxGuestMegabytes: "guests' stored matches, of which the oldest go first",
  maxMapsPerAddress: "maps that one address posts in a day",
  maxMapMegabytes: "posted maps",
};
const MAY_BE_ZERO: readonly string[] = ["maxSpectators", "maxBots"];

export function addServerFlags(command: Command, host: string): Command {
  command
    .addOption(setting("--host <address>", "address to listen on").default(host).argParser(notEmpty))
    .addOption(
      setting("--port <n>", "0 takes any free port")
        .env("PORT")
        .default(2567)
        .argParser(wholeNumber(0, 65535)),
    )
    .optionsGroup("Games:");
  addOfferOptions(command);
  command.addOption(setting("--maps <folder>", "more maps, each named after its file"));
  command
    .optionsGroup("Players:")
    .addOption(
      databaseOption("a SQLite file, a postgres:// URL or none; by default a file in your data folder"),
    )
    .addOption(
      setting("--chat <on or off>", "whether players may write").choices(["on", "off"]).default("on"),
    )
    .addOption(
      setting("--map-uploads <on or off>", "whether players may post maps")
        .choices(["on", "off"])
        .default("on"),
    )
    .addOption(setting("--forbidden-words <file>", "more words that no name may hold, one on a line"));
  command.optionsGroup("Limits:");
  for (const [name, meaning] of Object.entries(LIMITS)) {
    const parse = wholeNumber(MAY_BE_ZERO.includes(name) ? 0 : 1, 1_000_000);
    command.addOption(
      setting(`--${kebabCase(name)} <n>`, meaning)
        .default(DEFAULT_LIMITS[name as keyof Limits])
        .argParser(parse),
    );
  }
  return command
    .optionsGroup("Operations:")
    .addOption(
      setting("--trust-proxy <list>", "addresses or ranges whose forwarded headers count").argParser(list),
    )
    .addOption(
      setting("--allow-origins <list>", "other origins whose pages may connect").argParser((text) =>
        list(text).map(origin),
      ),
    )
    .addOption(setting("--monitor-password <text>", "turns on /monitor").env("MONITOR_PASSWORD"))
    .addOption(setting("--metrics-token <text>", "opens /metrics to its bearer"))
    .addOption(
      setting("--log-level <level>", "what to log")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .addOption(setting("--redis <url>", "share matchmaking with other processes").env("REDIS_URL"))
    .addOption(
      setting("--node-name <name>", "this process's name in the proxy's routes").argParser(notEmpty),
    );
}

export async function startFromFlags(
  flags: ServerFlags,
  moreMaps: readonly GameMap[] = [],
): Promise<RunningServer> {
  const { startServer } = await import("@zmeika/server");
  const limits = Object.fromEntries(Object.entries(flags).filter(([name]) => name in LIMITS));
  const [monitorPassword, metricsToken, redisUrl] = [
    flags.monitorPassword,
    flags.metricsToken,
    flags.redis,
  ].map(
    // A compose file passes on an unset variable as an empty one, and an empty secret must open nothing.
    (value) => (value === "" ? undefined : value),
  );
  try {
    return await startServer({
      ...flags,
      offer: offerFromFlags(flags),
      maps: [...(flags.maps ? await readMapFolder(flags.maps) : []), ...moreMaps],
      mapUploads: flags.mapUploads === "on",
      database: databaseOf(flags).location,
      chat: flags.chat === "on",
      forbiddenWords: flags.forbiddenWords ? await readWordList(flags.forbiddenWords) : [],
      limits,
      monitorPassword,
      metricsToken,
      redisUrl,
      dist: DIST,
      command: ownCommand(),
    });
  } catch (error) {
    const taken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw taken ? new Error(`Port ${flags.port} is in use. Choose another with --port or PORT.`) : error;
  }
}

export function databaseOf({ database, redis }: ServerFlags): ReturnType<typeof chooseDatabase> {
  return chooseDatabase(database, Boolean(redis));
}

function list(text: string): string[] {
  return text.split(/[\s,]+/).filter((item) => item !== "");
}

function origin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("An origin looks like https://example.org.");
}
