import { setTimeout as sleep } from "node:timers/promises";

/** Returns a function that starts the task at most once in `gapMs`. The callers that come meanwhile share its next run. */
export function throttled(gapMs: number, task: () => Promise<unknown>): () => Promise<unknown> {
  let next: Promise<unknown> | undefined;
  let lastAt = -Infinity;
  return () =>
    (next ??= sleep(Math.max(0, lastAt + gapMs - performance.now())).then(() => {
      next = undefined;
      lastAt = performance.now();
      return task();
    }));
}
