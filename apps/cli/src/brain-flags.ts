import { LEVELS } from "@zmeika/brains";
import { Option } from "commander";
import { wholeNumber } from "./flags.ts";

export const BRAIN_KINDS = `${LEVELS.join(", ")}; a .py, .js or .ts file; a folder with a bot; exec:COMMAND; or the URL of a Battlesnake server. NAME=BRAIN names it`;

export function budgetOption(unset: string): Option {
  return new Option(
    "--budget <n>",
    `the most positions that the champion judges for a move; ${unset} if unset`,
  ).argParser(wholeNumber(1, 1_000_000));
}

export function healthOption(): Option {
  return new Option(
    "--health <n>",
    "the health that Battlesnake servers are told; at 100 most ignore the apple",
  )
    .default(30)
    .argParser(wholeNumber(1, 100));
}
