import { basename } from "node:path";
import { inspect } from "node:util";
import { type Fault, NONSENSE, textOf } from "../driver.ts";

export const TYPESCRIPT = /\.m?ts$/;

const LONGEST_QUOTE = 60;
const FILE = String.raw`((?:file:\/\/|\/|[A-Z]:\\).*)`;
/** A stack frame in a file, as ES modules and CommonJS write it. */
const FRAME = new RegExp(String.raw`^\s+at (?:.*?\()?${FILE}:(\d+):\d+\)?$`, "m");
/** The line with which Node begins its report of a syntax error. */
const SYNTAX_PLACE = new RegExp(String.raw`^${FILE}:(\d+)\r?\n`);

/** What a module threw, with the file and line where its stack names one. */
export function locatedText(thrown: unknown): string {
  try {
    const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
    return textOf(thrown) + placeIn(SYNTAX_PLACE.exec(stack) ?? FRAME.exec(stack));
  } catch {
    return textOf(thrown);
  }
}

export function nonsenseOf(answer: unknown): Fault {
  const quote = inspect(answer, { depth: 0, breakLength: Infinity, customInspect: false });
  return { fault: `${NONSENSE.fault}: ${quote.slice(0, LONGEST_QUOTE)}` };
}

function placeIn(match: RegExpExecArray | null): string {
  const [, file, line] = match ?? [];
  // A failed import has only our own frames.
  if (!file || !line || file.startsWith(new URL(".", import.meta.url).href)) return "";
  return ` (${basename(file.startsWith("file:") ? decodeURIComponent(file) : file)}:${line})`;
}
