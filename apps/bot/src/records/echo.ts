import { printable } from "@zmeika/client";

const MOST_UNWRITTEN = 1024 * 1024;

/** Shows what a brain prints on standard error, unless that is far behind. */
export function echo(text: string): void {
  if (process.stderr.writableLength < MOST_UNWRITTEN) process.stderr.write(printable(text));
}
