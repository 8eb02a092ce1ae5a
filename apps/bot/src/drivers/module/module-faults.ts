import { basename } from "node:path";
import { inspect } from "node:util";
import { type Fault, quotedNonsense, textOf } from "@zmeika/runner";

const FILE = String.raw`((?:file:\/\/|\/|[A-Z]:\\).*)`;
/** This matches a stack frame in a file, in the formats of both ES modules and CommonJS. */
const FRAME = new RegExp(String.raw`^\s+at (?:.*?\()?${FILE}:(\d+):\d+\)?$`, "m");
/** This matches the first line of Node's report of a syntax error. */
const SYNTAX_LOCATION = new RegExp(String.raw`^${FILE}:(\d+)\r?\n`);

/** Describes what a module threw, with the file and the line if the stack names them. */
export function locatedText(thrown: unknown): string {
  try {
    const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
    return textOf(thrown) + locationIn(SYNTAX_LOCATION.exec(stack) ?? FRAME.exec(stack));
  } catch {
    return textOf(thrown);
  }
}

export function nonsenseOf(answer: unknown): Fault {
  return quotedNonsense(inspect(answer, { depth: 0, breakLength: Infinity, customInspect: false }));
}

function locationIn(match: RegExpExecArray | null): string {
  const [, file, line] = match ?? [];
  // The stack of a failed import has only Zmeika's own frames.
  if (!file || !line || file.startsWith(new URL(".", import.meta.url).href)) return "";
  return ` (${basename(file.startsWith("file:") ? decodeURIComponent(file) : file)}:${line})`;
}
