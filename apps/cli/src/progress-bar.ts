import { clockText } from "@zmeika/client";

const BAR_WIDTH = 30;
/** No time is estimated this early, because the threads are still starting. */
const SETTLING_MS = 2000;

/** A ProgressBar shows the work done and the time left on standard error, if that is a terminal. */
export class ProgressBar {
  #start: { readonly atMs: number; readonly played: number } | undefined;

  show(played: number, all: number, label = `${played} of ${all} games`): void {
    const { stderr } = process;
    if (!stderr.isTTY) return;
    // The estimate uses only the games of this run, because a resumed run starts with many games already played.
    const start = (this.#start ??= { atMs: performance.now(), played });
    const elapsed = performance.now() - start.atMs;
    const done = played - start.played;
    const left =
      done > 0 && elapsed > SETTLING_MS
        ? `, ${clockText(Math.ceil(((all - played) * elapsed) / done / 1000))} left`
        : "";
    const bar = "█".repeat(Math.floor((BAR_WIDTH * played) / all)).padEnd(BAR_WIDTH, "░");
    stderr.cursorTo(0);
    stderr.write(`${bar} ${label}${left}`.slice(1 - (stderr.columns || Infinity)));
    stderr.clearLine(1);
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
  }
}
