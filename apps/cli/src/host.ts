import { once } from "node:events";
import { GAME_KEPT_SECONDS } from "@zmeika/client";
import { matchFit, settingsOnMap } from "@zmeika/rules";
import type { RunningServer } from "@zmeika/server";
import { Command } from "commander";
import { chooseDatabase } from "./database-flag.ts";
import { examples, notEmpty } from "./flags.ts";
import { findMap } from "./map-files.ts";
import { offerFromFlags } from "./offer-flags.ts";
import { ownCommand } from "./own-command.ts";
import { stopAndExit, welcome } from "./running-server.ts";
import { addServerFlags, type ServerFlags, startFromFlags } from "./server-flags.ts";

interface HostFlags extends ServerFlags {
  readonly terminal?: true;
  readonly name?: string;
  readonly map?: string;
}

/** A second Ctrl-C confirms quitting if it comes within this time after the warning. */
const CONFIRM_MS = 10_000;

export function hostCommand(): Command {
  const command = new Command("host")
    .description("start a server for friends on your local network, and join a game on it")
    .option(
      "--terminal",
      "play in this terminal instead of a browser; this is the default if the computer has no display",
    )
    .option("--name <name>", "your player name, if you play in the terminal")
    .option("--map <file>", "play on this map: a map file, or the name of a built-in map", notEmpty);
  return addServerFlags(command, "0.0.0.0")
    .addHelpText(
      "after",
      examples("zmeika host", "zmeika host --terminal --players 4", "zmeika host --map garden.txt"),
    )
    .action(host);
}

async function host(flags: HostFlags): Promise<void> {
  const inTerminal = flags.terminal ?? !hasDisplay();
  if (inTerminal && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new Error(
      `There is no terminal to play in, and no browser to open. To serve without playing, run: ${ownCommand()} serve`,
    );
  }
  const map = flags.map === undefined ? undefined : await findMap(flags.map);
  // An unsuitable map is refused here, because this command can draw its start positions.
  if (map && matchFit(map).players > 0) settingsOnMap({}, map, offerFromFlags(flags));
  // Friends can play without a database, so the command goes on if another server has the default file.
  const database = await chooseDatabase(flags);
  // Log lines would break the game's picture in the terminal.
  const server = await startFromFlags(
    { ...flags, logLevel: inTerminal ? "silent" : "warn", isMonitorLocal: !flags.monitorPassword },
    database,
    map && [map],
  );
  const address = server.networkOrigins[0] ?? server.origin;
  const { renderUnicodeCompact } = await import("uqr");
  const code = renderUnicodeCompact(address).split("\n");
  console.log(
    [
      welcome(server, flags, database),
      ...code,
      `To join, open ${address} in a browser.`,
      `To join from a terminal on a computer that has Zmeika, run: zmeika play --server ${address}`,
    ].join("\n"),
  );

  const isSaved = server.database !== undefined || Boolean(flags.redis);
  if (inTerminal) {
    const { playOnline } = await import("@zmeika/terminal");
    const { ownKeyFor } = await import("./player-key.ts");
    await playOnline({
      server: server.origin,
      key: await ownKeyFor(server.origin),
      name: flags.name,
      map: map?.name,
      quickMatch: true,
      banner: [`Friends join at ${address}`, ...code],
      quitWarning: (isSeated) => quitWarning(server.playerCount() - (isSeated ? 1 : 0), isSaved),
    });
  } else {
    const ended = Promise.race([confirmedInterrupt(server, isSaved), once(process, "SIGTERM")]);
    const { default: open } = await import("open");
    const page = `${server.origin}/#/play${map ? `/${encodeURIComponent(map.name)}` : ""}`;
    console.log(`Opening ${page} in your browser. Ctrl-C stops the server.`);
    await open(page);
    await ended;
  }
  await stopAndExit(server);
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_TTY } = process.env;
  const isDesktopSystem = process.platform === "darwin" || process.platform === "win32";
  return isDesktopSystem ? !SSH_TTY : [DISPLAY, WAYLAND_DISPLAY].some(Boolean);
}

function quitWarning(people: number, isSaved: boolean): string | null {
  if (people <= 0) return null;
  const outcome = isSaved
    ? `Quitting interrupts their game. They get it back if you start the server again within ${GAME_KEPT_SECONDS / 60} minutes.`
    : "Quitting ends their game.";
  return `${people === 1 ? "1 person is" : `${people} people are`} playing on your server. ${outcome}`;
}

/** The server cannot tell the host's browser from a friend's, so the warning counts every seated player. */
function confirmedInterrupt(server: RunningServer, isSaved: boolean): Promise<void> {
  let warnedAt = -Infinity;
  return new Promise((resolve) => {
    process.on("SIGINT", () => {
      const warning = quitWarning(server.playerCount(), isSaved);
      if (warning === null || performance.now() - warnedAt < CONFIRM_MS) resolve();
      else console.log(`\n${warning} Press Ctrl-C again to quit.`);
      warnedAt = performance.now();
    });
  });
}
