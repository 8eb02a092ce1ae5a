import { MapError, UnfitMap } from "@zmeika/rules";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { arenaCommand } from "./arena.ts";
import { botCommand } from "./bot.ts";
import { databaseCommand } from "./database.ts";
import { hostCommand } from "./host.ts";
import { mapCommand } from "./map.ts";
import { newCommand } from "./new.ts";
import { playCommand } from "./play.ts";
import { askCommand, replayCommand, viewCommand } from "./replay.ts";
import { serveCommand } from "./serve.ts";
import { tournamentCommand } from "./tournament.ts";

const program = new Command("zmeika")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(replayCommand())
  .addCommand(hostCommand())
  .addCommand(newCommand())
  .addCommand(botCommand())
  .addCommand(arenaCommand())
  .addCommand(tournamentCommand())
  .addCommand(viewCommand())
  .addCommand(askCommand())
  .addCommand(mapCommand())
  .addCommand(databaseCommand());

try {
  await program.parseAsync();
} catch (error) {
  const message = `zmeika: ${error instanceof Error ? error.message : String(error)}`;
  program.error([message, await startPlacesIn(error)].join("\n\n").trim());
}

async function startPlacesIn(error: unknown): Promise<string> {
  const isAtFault = error instanceof UnfitMap || (error instanceof MapError && error.problems.length > 1);
  return isAtFault && error.map ? (await import("@zmeika/terminal")).drawStartPlaces(error.map) : "";
}
