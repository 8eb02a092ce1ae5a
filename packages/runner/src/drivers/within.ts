import pTimeout from "p-timeout";

/** Resolves with a brain's answer, or with `undefined` if the answer takes more than `ms`. */
export function within<Value>(ms: number, answer: Promise<Value>): Promise<Value | undefined> {
  return pTimeout(answer, {
    milliseconds: Math.max(1, ms),
    // If this thread was busy, an answer that came in time may still be in the event queue, so that is read first.
    fallback: () => Promise.race([answer, nextTask()]),
  });
}

/** In Node, only `setImmediate` is sure to run after the waiting input. */
function nextTask(): Promise<undefined> {
  const { setImmediate } = globalThis as { setImmediate?: (run: () => void) => unknown };
  return setImmediate ? new Promise((resolve) => setImmediate(() => resolve(undefined))) : sleep(0);
}

/** The wait keeps a Node process alive only if `holdsProcess` is set. */
export function sleep(ms: number, holdsProcess = true): Promise<undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), ms) as number | { unref(): unknown };
    if (!holdsProcess && typeof timer === "object") timer.unref();
  });
}
