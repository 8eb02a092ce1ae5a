import { basename } from "node:path";
import { inspect } from "node:util";
import { type Fault, NONSENSE, textOf } from "./driver.ts";

const LONGEST_QUOTE = 60;
/** A stack frame in a file, as ES modules and CommonJS write it. */
const FRAME = /^\s+at (?:.*?\()?((?:file:\/\/|\/|[A-Z]:\\).*):(\d+):\d+\)?$/m;

/** What a module threw, with the file and line where its stack names one. */
export function locatedText(thrown: unknown): string {
  const text = textOf(thrown);
  try {
    const [, file, line] = FRAME.exec(thrown instanceof Error ? (thrown.stack ?? "") : "") ?? [];
    // A failed import has only our own frames.
    if (!file || !line || file.startsWith(new URL(".", import.meta.url).href)) return text;
    return `${text} (${basename(file.startsWith("file:") ? decodeURIComponent(file) : file)}:${line})`;
  } catch {
    return text;
  }
}

export function nonsenseOf(answer: unknown): Fault {
  const quote = inspect(answer, { depth: 0, breakLength: Infinity, customInspect: false });
  return { fault: `${NONSENSE.fault}: ${quote.slice(0, LONGEST_QUOTE)}` };
}

/** Why an import failed, and what to do where Node's own words do not say. */
export function loadProblem(error: unknown, url: string): string {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "ERR_UNSUPPORTED_DIR_IMPORT") return `a folder cannot be imported; give the file in it`;
  if (code === "ERR_UNKNOWN_FILE_EXTENSION" && /\.[cm]?ts$/.test(url))
    return `Node ${process.versions.node} does not run TypeScript; compile it, or use Node 22.18 or later`;
  const text = locatedText(error);
  return error instanceof SyntaxError && text === textOf(error)
    ? `${text}; node --check FILE shows where`
    : text;
}
