import { printable } from "@zmeika/client";

const MOST_UNWRITTEN = 1024 * 1024;

/** Writes a brain's output to standard error, unless too much earlier output is still waiting there. */
export function echo(text: string): void {
  if (process.stderr.writableLength < MOST_UNWRITTEN) process.stderr.write(printable(text));
}
