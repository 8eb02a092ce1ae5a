import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { arenaCommand } from "./arena.ts";
import { botCommand } from "./bot.ts";
import { serveCommand } from "./serve.ts";

const program = new Command("zmeika")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(botCommand())
  .addCommand(arenaCommand());

try {
  await program.parseAsync();
} catch (error) {
  program.error(`zmeika: ${error instanceof Error ? error.message : String(error)}`);
}
