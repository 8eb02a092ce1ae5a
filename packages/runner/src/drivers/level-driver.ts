import { BRAINS, type Level, newMemory, worldBot } from "@zmeika/brains";
import { type AnyView, type Driver, type GameTerms, type Order, textOf } from "./driver.ts";
import { faultText } from "./fault-clauses.ts";

/** The search gets this share of the time. The rest is for finishing the search, and for a busy machine. */
const SEARCH_SHARE = 0.5;
/** A live search evaluates at most this many positions. In a dangerous position, the time limit ends it sooner. */
const LIVE_BUDGET = 10_000;

/** Runs a built-in level in this thread. Only live play uses the clock, so that an offline game repeats exactly. */
export function levelDriver(level: Level, budget?: number): Driver {
  let isLive = true;
  let seed: GameTerms["seed"];
  let memory = newMemory(0);
  let lastTick = -1;
  const think = (view: AnyView, isOutOfTime: () => boolean): Order => {
    if (view.mode === "world") return worldBot(view);
    // A restored match can go back, and the level's plans would then start from moves that were never made.
    if (view.tick <= lastTick) memory = newMemory(seed);
    lastTick = view.tick;
    const thinking = isLive ? { memory, budget: budget ?? LIVE_BUDGET, isOutOfTime } : { memory, budget };
    let reasons: string | undefined;
    const direction = BRAINS[level](view, { ...thinking, explain: (line) => (reasons = line) });
    return { direction, reasons };
  };
  return {
    start(_view, terms) {
      isLive = terms.isLive;
      seed = terms.seed;
      memory = newMemory(seed);
      lastTick = -1;
      return Promise.resolve();
    },
    move(view, waitMs) {
      const began = performance.now();
      try {
        const order = think(view, () => performance.now() - began > waitMs * SEARCH_SHARE);
        return Promise.resolve({ ...order, ms: performance.now() - began });
      } catch (error) {
        return Promise.resolve({ fault: faultText("threw", textOf(error)) });
      }
    },
    recover: () => Promise.resolve(null),
    end: () => Promise.resolve(),
  };
}
