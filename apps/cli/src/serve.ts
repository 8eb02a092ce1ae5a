import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunningServer } from "@zmeika/server";
import { Command } from "commander";
import { examples, setting, wholeNumber } from "./flags.ts";
import { addServerFlags, type ServerFlags, startFromFlags } from "./server-flags.ts";

interface ServeFlags extends ServerFlags {
  readonly drainSeconds: number;
}

/** Stopping tells Redis too, which may not be answering. */
const STOP_MS = 2000;

export function serveCommand(): Command {
  return addServerFlags(new Command("serve"), "127.0.0.1")
    .description("serve the page and the game on one port")
    .addOption(
      setting("--drain-seconds <n>", "how long running games may go on after SIGTERM")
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
  const server = await startFromFlags(flags);
  const interrupted = once(process, "SIGINT");
  // Not `once`: a supervisor may signal twice, and the second must not cut the drain short.
  const drained = new Promise((resolve) => process.on("SIGTERM", resolve)).then(() =>
    Promise.race([server.drain(), sleep(flags.drainSeconds * 1000)]),
  );
  console.log(welcome(server, flags));
  await Promise.race([interrupted, drained]);
  await Promise.race([server.stop(), sleep(STOP_MS)]);
  // Colyseus leaves timers behind.
  process.exit();
}

function welcome({ origin, networkOrigins, monitorPassword }: RunningServer, flags: ServeFlags): string {
  const reach =
    networkOrigins.length > 0
      ? `On the local network: ${networkOrigins.join("  ")}`
      : flags.trustProxy?.length
        ? "Others reach it through the declared proxy."
        : "Only this computer can connect. To open it to the local network, add --host 0.0.0.0 (npm start -- --host 0.0.0.0).";
  const password = flags.monitorPassword ? "MONITOR_PASSWORD" : monitorPassword;
  const monitor = password
    ? `Monitor: ${origin}/monitor (user admin, password ${password})`
    : "The monitor is off. Set MONITOR_PASSWORD to turn it on.";
  return `Zmeika is ready at ${origin}\n${reach}\n${monitor}`;
}
