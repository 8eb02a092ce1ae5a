import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@zmeika/protocol";
import type { Logger } from "pino";

/** Runs the task with a pause after each run, until it is stopped. Stopping waits for a run that has begun. */
export function repeat(task: () => Promise<void>, pauseMs: () => number, log: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async () => {
    while (!stopping.signal.aborted) {
      // A refusal means that the database or Redis is away, which they log themselves.
      await task().catch(
        (error: unknown) => error instanceof Refusal || log.error({ err: error }, "A repeated task failed"),
      );
      await sleep(pauseMs(), undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
