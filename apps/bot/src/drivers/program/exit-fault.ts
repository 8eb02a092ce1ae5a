import { basename } from "node:path";
import { textOf } from "../driver.ts";

/** Why a program ended, from the end of its standard error. */
export function exitFault(code: number | null, signal: string | null, errors: string): string {
  if (code === 0) return "it exited, but must go on reading views until its input ends";
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  // Stack frames and quoted source are indented.
  const said = lines.findLast((line) => /^(?=\S).*(error|exception|panic)/i.test(line)) ?? lines.at(-1);
  const [, file, line] = [...errors.matchAll(/^ +File "([^<].*)", line (\d+)/gm)].at(-1) ?? [];
  const ending = signal ? `it was ended by ${signal}` : `it exited with code ${String(code)}`;
  return said
    ? `${ending}: ${textOf(said.trim())}${file && line ? ` (${basename(file)}:${line})` : ""}`
    : ending;
}
