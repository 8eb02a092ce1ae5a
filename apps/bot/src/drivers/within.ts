import { setImmediate } from "node:timers/promises";
import pTimeout from "p-timeout";

/** Resolves with a brain's answer, or with `undefined` if the answer takes more than `ms`. */
export function within<Value>(ms: number, answer: Promise<Value>): Promise<Value | undefined> {
  return pTimeout(answer, {
    milliseconds: Math.max(1, ms),
    // If this thread was busy, an answer that came in time may still be in the event queue, so that is read first.
    fallback: () => Promise.race([answer, setImmediate(undefined)]),
  });
}
