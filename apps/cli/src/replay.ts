import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { checkReplaySize, MAX_REPLAY_BYTES, parseReplay, Reel } from "@zmeika/rules";
import { Command } from "commander";
import { examples, notEmpty } from "./flags.ts";

export function replayCommand(): Command {
  return new Command("replay")
    .description("watch a saved match in the terminal")
    .argument("<file>", "a replay, from the result screen or from arena --replays", notEmpty)
    .addHelpText("after", examples("zmeika replay match.zmeika"))
    .action(async (file: string) => {
      const reel = new Reel(parseReplay(await readReplay(file)));
      const { playReplay } = await import("@zmeika/terminal");
      await playReplay(reel);
    });
}

async function readReplay(file: string): Promise<string> {
  try {
    checkReplaySize((await stat(file)).size);
    // Bounded as well, since a pipe has no size.
    const bytes = await buffer(createReadStream(file, { end: MAX_REPLAY_BYTES }));
    checkReplaySize(bytes.length);
    return new TextDecoder().decode(bytes);
  } catch (error) {
    const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw reason === undefined ? error : new Error(`This file cannot be read: ${reason}.`);
  }
}
