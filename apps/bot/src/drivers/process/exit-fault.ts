import { basename } from "node:path";
import { unescape } from "node:querystring";
import { textOf } from "../driver.ts";

/** Where Python and Node say that an error is. */
const PLACE = /^(?: +File "([^<].*)", line |(file:\/\/.*):(?=\d+\r?$))(\d+)/gm;

/** Why a process ended, from the end of its standard error. */
export function exitFault(code: number | null, signal: string | null, errors: string): string {
  if (code === 0) return "it exited, but must stay for the next view";
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  // Stack frames and quoted source are indented.
  const said = lines.findLast((line) => /^(?=\S).*(error|exception|panic)/i.test(line)) ?? lines.at(-1);
  const [, path, url, line] = [...errors.matchAll(PLACE)].at(-1) ?? [];
  const place = line ? ` (${basename(path ?? unescape(url ?? ""))}:${line})` : "";
  const ending = signal ? `it was ended by ${signal}` : `it exited with code ${String(code)}`;
  return said ? `${ending}: ${textOf(said.trim())}${place}` : ending;
}
