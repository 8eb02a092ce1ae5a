import type { Answer, Driver, Fault, Mishap } from "../drivers/driver.ts";

/** So many stalls cost only their own tick. After each further one the brain sits out, four times longer. */
const FREE_STALLS = 3;
const GROWTH = 4;
/** So many prompt answers make up for one stall. */
const AMENDS = 50;
/** In stalls. Starting a brain again is far quicker than waiting for one in vain. */
const WEIGHTS: Readonly<Record<Mishap, number>> = { hung: 1, ended: 0.125 };

const RESTING: Fault = { fault: "it was not asked, after hanging or exiting again and again" };

/** Waits for a brain to recover from each fault, but keeps one that hangs from making the arena wait on every tick. */
export function withBackoff(driver: Driver): Driver {
  let stalls = 0;
  let rest = 0;
  let hasAnswered = false;
  /** It sits out for hanging. */
  let isLate = false;
  return {
    start(view, terms) {
      // One that did nothing but hang in its last game does not get its free stalls back.
      if (hasAnswered) stalls = 0;
      hasAnswered = false;
      rest = 0;
      return driver.start(view, terms);
    },
    async move(view, waitMs): Promise<Answer> {
      if (rest-- > 0) return { ...RESTING, isLate };
      const answer = await driver.move(view, waitMs);
      const mishap = await driver.recover();
      if (mishap) {
        isLate = mishap === "hung";
        stalls += WEIGHTS[mishap];
        rest = stalls > FREE_STALLS ? GROWTH ** Math.ceil(stalls - FREE_STALLS) : 0;
      } else {
        stalls = hasAnswered ? Math.max(0, stalls - 1 / AMENDS) : 0;
        hasAnswered = true;
      }
      return answer;
    },
    recover: () => driver.recover(),
    end: (view) => driver.end(view),
  };
}
