import type { Answer, Driver, Fault, Mishap } from "../drivers/driver.ts";
import { faultText } from "../drivers/fault-clauses.ts";

/** This many stalls cost only their own tick. After each further stall, the brain is skipped for four times longer. */
const FREE_STALLS = 3;
const GROWTH = 4;
/** This many answers in time cancel one stall. */
const AMENDS = 50;
/** Each mishap counts as this many stalls. Restarting a brain is much quicker than waiting for a brain that hangs. */
const WEIGHTS: Readonly<Record<Mishap, number>> = { hung: 1, ended: 0.125 };

const RESTING: Fault = { fault: faultText("skipped") };

/** Waits for a brain to recover from each fault, but does not let a hanging brain delay the arena on every tick. */
export function withBackoff(driver: Driver): Driver {
  let stalls = 0;
  let rest = 0;
  let hasAnswered = false;
  /** This is true if the brain is being skipped because it hung. */
  let isLate = false;
  return {
    start(view, terms) {
      // A brain that never answered in its last game does not get its free stalls back.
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
