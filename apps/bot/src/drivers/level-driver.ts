import { BRAINS, type Level, newMemory } from "@zmeika/brains";
import { type Driver, textOf } from "./driver.ts";

/** The rest of the time is for winding the search up and for a busy machine. */
const SEARCH_SHARE = 0.5;
/** In positions. Where there is danger to search, the clock ends it sooner. */
const LIVE_BUDGET = 10_000;

/** A built-in level, in this thread. Only live play watches the clock, so that a seed repeats exactly. */
export function levelDriver(level: Level, budget?: number): Driver {
  let isLive = true;
  let memory = newMemory(0);
  return {
    start(_view, { seed }) {
      isLive = seed === undefined;
      memory = newMemory(seed);
      return Promise.resolve();
    },
    move(view, limitMs) {
      const began = performance.now();
      const isOutOfTime = (): boolean => performance.now() - began > limitMs * SEARCH_SHARE;
      try {
        const direction = BRAINS[level](
          view,
          isLive ? { memory, budget: budget ?? LIVE_BUDGET, isOutOfTime } : { memory, budget },
        );
        return Promise.resolve({ direction, ms: performance.now() - began });
      } catch (error) {
        return Promise.resolve({ fault: `it threw ${textOf(error)}` });
      }
    },
    end: () => Promise.resolve(),
  };
}
