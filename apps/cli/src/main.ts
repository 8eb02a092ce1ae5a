import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { arenaCommand } from "./arena.ts";
import { botCommand } from "./bot.ts";
import { hostCommand } from "./host.ts";
import { mapCommand } from "./map.ts";
import { playCommand } from "./play.ts";
import { replayCommand } from "./replay.ts";
import { serveCommand } from "./serve.ts";

const program = new Command("zmeika")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(replayCommand())
  .addCommand(hostCommand())
  .addCommand(botCommand())
  .addCommand(arenaCommand())
  .addCommand(mapCommand());

try {
  await program.parseAsync();
} catch (error) {
  program.error(`zmeika: ${error instanceof Error ? error.message : String(error)}`);
}
