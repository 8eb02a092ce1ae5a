import type { Browser, Page } from "playwright-core";

/** Times are in microseconds. `tdur` is the CPU time of the event's thread. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly message?: string } };
}

export interface LongestTask {
  readonly clockMs: number;
  readonly coreMs: number;
}

/** Finds the longest task on a metered page's thread, from the task that shows a countdown until `play` ends. */
export async function longestTask(
  browser: Browser,
  page: Page,
  play: () => Promise<void>,
): Promise<LongestTask> {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await play();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const start = traceEvents.find(({ args }) => args.data?.message === "countdown");
  if (!start) throw new Error("The trace has no countdown.");
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur = 0 }) =>
      name === "RunTask" && pid === start.pid && tid === start.tid && ts + dur >= start.ts,
  );
  const most = (field: "dur" | "tdur"): number =>
    tasks.reduce((longest, task) => Math.max(longest, task[field] ?? 0), -Infinity) / 1000;
  return { clockMs: most("dur"), coreMs: most("tdur") };
}
