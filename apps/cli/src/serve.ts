import { once } from "node:events";
import type { OfferFlags, RunningServer } from "@zmeika/server";
import { Command } from "commander";
import { DIST } from "./dist.ts";
import { examples, notEmpty, setting, wholeNumber } from "./flags.ts";
import { interruption } from "./interrupt.ts";

interface ServeFlags extends OfferFlags {
  readonly host: string;
  readonly port: number;
  readonly maxBots: number;
}

const GAME_SETTINGS = [
  ["size", "WxH", "field", "21x21", "10-100"],
  ["players", "n", "players", "2", "1-4"],
  ["duration", "seconds", "duration", "120", "10-3600"],
  ["speed", "n", "cells a second", "8", "2-30"],
  ["respawn-pause", "seconds", "pause after a respawn", "1", "0-5"],
] as const;

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("serve the page and the game on one port")
    .addOption(setting("--host <address>", "address to listen on").default("127.0.0.1").argParser(notEmpty))
    .addOption(
      setting("--port <n>", "0 takes any free port")
        .env("PORT")
        .default(2567)
        .argParser(wholeNumber(0, 65535)),
    )
    .addOption(
      setting("--max-bots <n>", "how many of its own bots the server may seat at once")
        .default(24)
        .argParser(wholeNumber(0, 1000)),
    )
    .addHelpText(
      "after",
      examples("zmeika serve --host 0.0.0.0", "zmeika serve --players 4 --speed-range 6-12"),
    )
    .action(serve);
  for (const [flag, value, meaning, standard, widest] of GAME_SETTINGS) {
    command
      .addOption(setting(`--${flag} <${value}>`, `default ${meaning}; ${standard} if unset`))
      .addOption(setting(`--${flag}-range <low-high>`, `what creators may choose, within ${widest}`));
  }
  return command;
}

async function serve({ host, port, maxBots, ...flags }: ServeFlags): Promise<void> {
  const { offerFromFlags, startServer } = await import("@zmeika/server");
  const offer = offerFromFlags(flags);
  const server = await startServer({ host, port, offer, maxBots, dist: DIST }).catch((error: unknown) => {
    const taken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw taken ? new Error(`Port ${port} is in use. Choose another with --port or PORT.`) : error;
  });
  const interrupted = once(interruption(), "abort");
  console.log(welcome(server));
  await interrupted;
  await server.stop();
  // Colyseus leaves timers behind.
  process.exit();
}

function welcome({ origin, networkOrigins }: RunningServer): string {
  const reach =
    networkOrigins.length > 0
      ? `On the local network: ${networkOrigins.join("  ")}`
      : "Only this computer can connect. To open it to the local network, add --host 0.0.0.0 (npm start -- --host 0.0.0.0).";
  return `Zmeika is ready at ${origin}\n${reach}`;
}
