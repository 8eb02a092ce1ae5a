import { setImmediate } from "node:timers/promises";
import pTimeout from "p-timeout";

/** A brain's answer, or `undefined` if it takes more than `ms`. */
export function within<Value>(ms: number, answer: Promise<Value>): Promise<Value | undefined> {
  return pTimeout(answer, {
    milliseconds: Math.max(1, ms),
    // If this thread was busy, an answer that came in time is still in its queue. Let it in first.
    fallback: () => Promise.race([answer, setImmediate(undefined)]),
  });
}
