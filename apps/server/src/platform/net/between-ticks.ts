import { setImmediate } from "node:timers/promises";

let last: Promise<void> = Promise.resolve();

/** Resolves for one caller in each turn of the event loop, so that a tick never waits for a whole burst of visitors. */
export function betweenTicks(): Promise<void> {
  return (last = last.then(() => setImmediate()));
}
