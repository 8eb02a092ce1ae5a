import { once } from "node:events";
import { Command } from "commander";
import pTimeout from "p-timeout";
import { chooseDatabase } from "./database-flag.ts";
import { examples, envOption, wholeNumber } from "./flags.ts";
import { stopAndExit, welcome } from "./running-server.ts";
import { addServerFlags, type ServerFlags, startFromFlags } from "./server-flags.ts";

interface ServeFlags extends ServerFlags {
  readonly drainSeconds: number;
}

export function serveCommand(): Command {
  return addServerFlags(new Command("serve"), "127.0.0.1")
    .description("start a game server; the web page and the games use one port")
    .addOption(
      envOption("--drain-seconds <n>", "how long running games may continue after SIGTERM")
        .default(150)
        .argParser(wholeNumber(0, 7200)),
    )
    .addHelpText(
      "after",
      examples("zmeika serve --host 0.0.0.0", "zmeika serve --players 4 --speed-range 6-12"),
    )
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const database = await chooseDatabase(flags);
  if (database.isTaken) throw new Error(database.note);
  const server = await startFromFlags(flags, database);
  const interrupted = once(process, "SIGINT");
  // The listener stays, because a process manager may send SIGTERM twice, and the second must not end running games.
  const drained = new Promise((resolve) => process.on("SIGTERM", resolve)).then(() =>
    pTimeout(server.drain(flags.drainSeconds), {
      milliseconds: Math.max(1, flags.drainSeconds * 1000),
      message: false,
    }),
  );
  console.log(welcome(server, flags, database));
  await Promise.race([interrupted, drained]);
  await stopAndExit(server);
}
