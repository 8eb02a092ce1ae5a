import { LEVELS } from "@zmeika/brains";
import { Option } from "commander";
import { wholeNumber } from "./flags.ts";

export const BRAIN_KINDS = `A brain is a built-in level (${LEVELS.join(", ")}), a .py, .js, .ts, .cpp, .java or .pas file, a folder or a .zip with a bot, exec:COMMAND, or the URL of a Battlesnake server. Write NAME=BRAIN to give it a name`;

export function budgetOption(unset: string): Option {
  return new Option(
    "--budget <n>",
    `the most positions that the champion evaluates for one move (default: ${unset})`,
  ).argParser(wholeNumber(1, 1_000_000));
}

export function healthOption(): Option {
  return new Option(
    "--health <n>",
    "the health value that is sent to Battlesnake servers; at 100, most of them ignore the apple",
  )
    .default(30)
    .argParser(wholeNumber(1, 100));
}
