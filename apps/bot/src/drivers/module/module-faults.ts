import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { inspect } from "node:util";
import { type Fault, LOAD_SECONDS, NONSENSE, textOf } from "../driver.ts";

export const TYPESCRIPT = /\.m?ts$/i;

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

/** Why an import failed. */
export function loadProblem(error: unknown, url: string): string {
  const text = locatedText(error);
  if (!(error instanceof SyntaxError) || text !== textOf(error) || TYPESCRIPT.test(url)) return text;
  // Node tells where an ES module's syntax is wrong only as it exits over that, which is before any of it has run.
  const { stderr } = spawnSync(
    process.execPath,
    ["--no-warnings", "--input-type=module", "--eval", `import ${JSON.stringify(url)}`],
    {
      encoding: "utf8",
      timeout: LOAD_SECONDS * 500,
    },
  );
  return text + placeIn(SYNTAX_PLACE.exec(stderr));
}

function placeIn(match: RegExpExecArray | null): string {
  const [, file, line] = match ?? [];
  // A failed import has only our own frames.
  if (!file || !line || file.startsWith(new URL(".", import.meta.url).href)) return "";
  return ` (${basename(file.startsWith("file:") ? decodeURIComponent(file) : file)}:${line})`;
}
