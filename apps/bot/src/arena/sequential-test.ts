/** The smallest difference that counts is taking 55 % of the points instead of 50 %. */
export const MARGIN = 0.05;
/**
 * These are the error rates: how often the test calls equal brains unequal, in each direction, and how often it calls
 * brains equal that differ by the margin.
 */
const FALSE_ALARMS = 0.025;
const MISSES = 0.05;
const CLEAR = Math.log((1 - MISSES) / FALSE_ALARMS);
const REFUTED = Math.log(MISSES / (1 - FALSE_ALARMS));
/** The test starts with one imaginary pair of each outcome, so that a few equal results do not look like certainty. */
const PRESUMED = [0, 0.5, 1];

export type Conclusion = "first" | "second" | "equal";

/**
 * This test finds the stronger of two brains in as few games as possible. It runs two of Wald's sequential tests, one
 * for each brain being ahead by the margin. A sample is the mean points of a pair of games, because the two games share
 * a seed and therefore much of their luck.
 */
export class SequentialTest {
  pairs = 0;
  #sum = 0;
  #squares = 0;

  /** This is the first brain's share of the points so far. */
  get share(): number {
    return this.#sum / this.pairs;
  }

  /** The verdict is null while more games are needed. */
  get verdict(): Conclusion | null {
    const first = this.#evidenceFor(MARGIN);
    const second = this.#evidenceFor(-MARGIN);
    if (first >= CLEAR) return "first";
    if (second >= CLEAR) return "second";
    return first <= REFUTED && second <= REFUTED ? "equal" : null;
  }

  /** Adds the first brain's share of a pair's points, from 0 to 1. */
  add(share: number): void {
    this.pairs++;
    this.#sum += share;
    this.#squares += share * share;
  }

  /**
   * Returns the log-likelihood ratio of this lead against no lead. It assumes that the mean is normally distributed.
   */
  #evidenceFor(lead: number): number {
    const count = this.pairs + PRESUMED.length;
    const mean = PRESUMED.reduce((sum, each) => sum + each, this.#sum) / count;
    const variance = PRESUMED.reduce((sum, each) => sum + each * each, this.#squares) / count - mean * mean;
    return (count * lead * (mean - 0.5 - lead / 2)) / variance;
  }
}
