/** The least difference that counts: taking 55 % of the points rather than half. */
export const MARGIN = 0.05;
/** How often equal brains are called unequal, either way, and brains that differ by the margin are called equal. */
const FALSE_ALARMS = 0.025;
const MISSES = 0.05;
const CLEAR = Math.log((1 - MISSES) / FALSE_ALARMS);
const REFUTED = Math.log(MISSES / (1 - FALSE_ALARMS));
/** One pair of each outcome, so that a first few which agree do not look like certainty. */
const PRESUMED = [0, 0.5, 1];

export type Verdict = "first" | "second" | "equal";

/**
 * Tells which of two is stronger from as few games as that takes. It is two of Wald's sequential tests, one for each
 * being ahead by the margin, on the mean points of a pair of games, which share a seed and so much of their luck.
 */
export class SequentialTest {
  pairs = 0;
  #sum = 0;
  #squares = 0;

  /** The first one's share of the points so far. */
  get share(): number {
    return this.#sum / this.pairs;
  }

  /** Null while more games are needed. */
  get verdict(): Verdict | null {
    const [first, second] = [this.#evidenceFor(MARGIN), this.#evidenceFor(-MARGIN)];
    if (first >= CLEAR) return "first";
    if (second >= CLEAR) return "second";
    return first <= REFUTED && second <= REFUTED ? "equal" : null;
  }

  /** The first one's share of a pair's points, from 0 to 1. */
  add(share: number): void {
    this.pairs++;
    this.#sum += share;
    this.#squares += share * share;
  }

  /** The logarithm of the likelihood ratio against no lead, taking the mean as normally distributed. */
  #evidenceFor(lead: number): number {
    const count = this.pairs + PRESUMED.length;
    const mean = PRESUMED.reduce((sum, each) => sum + each, this.#sum) / count;
    const variance = PRESUMED.reduce((sum, each) => sum + each * each, this.#squares) / count - mean * mean;
    return (count * lead * (mean - 0.5 - lead / 2)) / variance;
  }
}
