import { Command } from "commander";
import { BRAIN_KINDS, budgetOption, healthOption } from "./brain-flags.ts";
import { DIST } from "./dist.ts";
import { examples, notEmpty, setting, wholeNumber } from "./flags.ts";
import { interruption } from "./interrupt.ts";

interface BotFlags {
  readonly server: string;
  readonly room?: string;
  readonly name?: string;
  readonly key?: string;
  readonly brain: string;
  readonly games: number;
  readonly budget?: number;
  readonly health: number;
}

export function botCommand(): Command {
  return new Command("bot")
    .description("seat a bot in a game, as any player joins")
    .option("--server <url>", "http(s)://, ws(s):// or host:port", "127.0.0.1:2567")
    .option(
      "--room <id>",
      "play in this match and its rematches, or in this world; without it, in any open match",
      notEmpty,
    )
    .option("--name <name>", "the name that others see; Bot if unset")
    .addOption(
      setting("--key <key>", "the secret by which the server knows this bot again; a guest if unset"),
    )
    .option("--brain <brain>", BRAIN_KINDS, "champion")
    .option("--games <n>", "how many matches to play", wholeNumber(1, 1_000_000), 1)
    .addOption(budgetOption("10000, within half the time for the move,"))
    .addOption(healthOption())
    .addHelpText(
      "after",
      examples("zmeika bot", "zmeika bot --server example.org:2567 --brain ./mine.mjs --games 5"),
    )
    .action(async (flags: BotFlags) => {
      const { runBot } = await import("@zmeika/bot");
      // An unset variable often arrives as an empty one. The server checks the key, so that no error quotes it.
      const key = flags.key === "" ? undefined : flags.key?.trim();
      await runBot({
        ...flags,
        key,
        dist: DIST,
        print: console.log,
        warn: console.error,
        signal: interruption(),
      });
      // Sockets and timers that are still closing would hold the exit up.
      process.exit();
    });
}
