import { Option } from "commander";
import { wholeNumber } from "./flags.ts";

export const BRAIN_KINDS =
  "easy, normal, champion, the path of a JavaScript module, or the URL of a Battlesnake server";

export function healthOption(): Option {
  return new Option(
    "--health <n>",
    "the health that Battlesnake servers are told; at 100 most ignore the apple",
  )
    .default(30)
    .argParser(wholeNumber(1, 100));
}
