import type { GameTerms } from "./driver.ts";

/** These are the terms for trying whether a brain starts. A fixed seed would tell the brain that this is no game. */
export function trialTerms(): GameTerms {
  // A brain's seed in a game has 31 bits too.
  return { isLive: false, seed: Math.floor(Math.random() * 2 ** 31), print: () => undefined };
}
