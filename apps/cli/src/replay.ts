import { checkReplaySize, MAX_REPLAY_BYTES } from "@zmeika/rules";
import { Command } from "commander";
import { readBounded, systemReason } from "./files.ts";
import { examples, notEmpty } from "./flags.ts";

export function replayCommand(): Command {
  return new Command("replay")
    .description("watch a saved match in the terminal")
    .argument("<file>", "a replay, from the result screen or from arena --replays", notEmpty)
    .addHelpText("after", examples("zmeika replay match.zmeika"))
    .action(async (file: string) => {
      const text = await readReplay(file);
      const { playReplay } = await import("@zmeika/terminal");
      await playReplay(text);
    });
}

async function readReplay(file: string): Promise<string> {
  try {
    const bytes = await readBounded(file, MAX_REPLAY_BYTES);
    checkReplaySize(bytes.length);
    return new TextDecoder().decode(bytes);
  } catch (error) {
    const reason = systemReason(error);
    throw reason === undefined ? error : new Error(`This file cannot be read: ${reason}.`);
  }
}
