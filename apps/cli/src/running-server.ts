import type { RunningServer } from "@zmeika/server";
import type { ChosenDatabase } from "./database-flag.ts";
import { ownCommand } from "./own-command.ts";
import type { ServerFlags } from "./server-flags.ts";

export function welcome(
  { origin, networkOrigins, monitorPassword, database, awaitsDatabase }: RunningServer,
  flags: ServerFlags,
  { note }: ChosenDatabase,
): string {
  const password = flags.monitorPassword ? "MONITOR_PASSWORD" : monitorPassword;
  const monitor = password
    ? `Monitor: ${origin}/monitor (user admin, password ${password})\nModeration: ${origin}/monitor/moderation`
    : "The monitor is off. Set MONITOR_PASSWORD to turn it on.";
  const stored = database
    ? `Database: ${database}`
    : "There is no database, so players cannot claim names, and there is no history or ladder.";
  const state = awaitsDatabase
    ? `Only games are ready at ${origin}\nNothing can be stored yet, because the database does not answer. The server keeps trying.`
    : `Zmeika is ready at ${origin}`;
  return [state, reach(networkOrigins, flags), stored, note, monitor].filter(Boolean).join("\n");
}

function reach(networkOrigins: readonly string[], { trustProxy, host }: ServerFlags): string {
  if (networkOrigins.length > 0) return `On the local network: ${networkOrigins.join("  ")}`;
  if (trustProxy?.length) return "Other computers connect through the proxy that --trust-proxy names.";
  if (host === "0.0.0.0")
    return "This computer is not connected to a network, so nobody else can connect yet.";
  return `Only this computer can connect. To open it to the local network, run: ${ownCommand()} serve --host 0.0.0.0`;
}

export async function stopAndExit(server: RunningServer): Promise<never> {
  const { GAME_KEPT_SECONDS } = await import("@zmeika/server");
  const kept = await server.stop();
  if (kept > 0)
    console.log(
      `Saved games: ${kept}. They go on in another process, or if you start the server again within ${GAME_KEPT_SECONDS / 60} minutes.`,
    );
  // Colyseus leaves timers running, which would keep the process alive.
  process.exit();
}
