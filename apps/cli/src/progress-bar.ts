import { clockText } from "@zmeika/client";

const BAR_WIDTH = 30;
/** Before this, the time left is mostly the threads' start. */
const SETTLING_MS = 2000;

/** Games played and time left, on standard error if that is a terminal. */
export class ProgressBar {
  #start: { readonly atMs: number; readonly played: number } | undefined;

  show(played: number, all: number): void {
    const { stderr } = process;
    if (!stderr.isTTY) return;
    // From the games of this run alone, since one that goes on begins with many played.
    const start = (this.#start ??= { atMs: performance.now(), played });
    const [elapsed, done] = [performance.now() - start.atMs, played - start.played];
    const left =
      done > 0 && elapsed > SETTLING_MS
        ? `, ${clockText(Math.ceil(((all - played) * elapsed) / done / 1000))} left`
        : "";
    const bar = "█".repeat(Math.floor((BAR_WIDTH * played) / all)).padEnd(BAR_WIDTH, "░");
    stderr.cursorTo(0);
    stderr.write(`${bar} ${played} of ${all} games${left}`.slice(1 - (stderr.columns || Infinity)));
    stderr.clearLine(1);
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
  }
}
