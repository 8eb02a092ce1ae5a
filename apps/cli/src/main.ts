import { failureText } from "@zmeika/client";
import { MapError, UnfitMap } from "@zmeika/rules";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { arenaCommand } from "./arena.ts";
import { botCommand } from "./bot.ts";
import { databaseCommand } from "./database.ts";
import { hostCommand } from "./host.ts";
import { mapCommand } from "./map-files.ts";
import { newCommand } from "./new.ts";
import { playCommand } from "./play.ts";
import { askCommand, replayCommand, viewCommand } from "./replay.ts";
import { reviewCommand } from "./review.ts";
import { serveCommand } from "./serve.ts";
import { siteCommand } from "./site.ts";
import { tournamentCommand } from "./tournament.ts";

const program = new Command("zmeika")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(replayCommand())
  .addCommand(reviewCommand())
  .addCommand(hostCommand())
  .addCommand(siteCommand())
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
  const message = `zmeika: ${failureText(error)}`;
  program.error([message, await startPositionsIn(error)].join("\n\n").trim());
}

async function startPositionsIn(error: unknown): Promise<string> {
  const isAtFault = error instanceof UnfitMap || (error instanceof MapError && error.problems.length > 1);
  return isAtFault && error.map ? (await import("@zmeika/terminal")).drawStartPositions(error.map) : "";
}
