/**
 * Resolves with a brain's answer, or with `undefined` if the answer takes more than `ms`. This runs on every move, and
 * `p-timeout` would take a stack trace each time.
 */
export function within<Value>(ms: number, answer: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    // If this thread was busy, an answer that came in time may still be in the event queue, so that is read first.
    const timer = setTimeout(() => void nextTask().then(resolve), Math.max(1, ms));
    answer.finally(() => clearTimeout(timer)).then(resolve, reject);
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
