import { Command } from "commander";
import { examples, notEmpty } from "./flags.ts";
import { findMap } from "./map-files.ts";

export function mapCommand(): Command {
  return new Command("map")
    .description("draw a map with its start places, and say what it can be used for")
    .argument("<file>", "a map's file, or the name of a shipped map", notEmpty)
    .addHelpText("after", examples("zmeika map maze", "zmeika map ./maps/garden.txt"))
    .action(async (file: string) => {
      const { describeMap } = await import("@zmeika/terminal");
      console.log(describeMap(await findMap(file)));
    });
}
