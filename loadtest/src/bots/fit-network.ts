import type { Network } from "@zmeika/brains/fitting";
import { seededRandom } from "@zmeika/rules";

export interface Example {
  readonly inputs: readonly number[];
  /** From 0 to 1. */
  readonly outcome: number;
  /** How many like it the example stands for. */
  readonly weight: number;
}

const UNITS = 12;
const BATCH = 128;
const BATCHES = 30_000;
const RATE = 0.01;
const DECAY = 2e-5;

/** Minimises the cross-entropy with Adam. */
export function fitNetwork(examples: readonly Example[]): Network {
  const random = seededRandom(1);
  const count = examples[0]?.inputs.length ?? 0;
  const row = count + 2;
  const last = UNITS * row;
  const weights = Float64Array.from({ length: last + 1 }, () => (random.below(2001) - 1000) / 3000);
  weights[last] = -4;
  const slopes = new Float64Array(weights.length);
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  const activities = new Float64Array(UNITS);
  const at = (values: ArrayLike<number>, index: number): number => values[index] ?? 0;

  const learnFrom = ({ inputs, outcome, weight }: Example): void => {
    let sum = at(weights, last);
    for (let unit = 0; unit < UNITS; unit++) {
      let activity = weights[unit * row + count] ?? 0;
      for (let input = 0; input < count; input++)
        activity += (weights[unit * row + input] ?? 0) * (inputs[input] ?? 0);
      sum += (activities[unit] = Math.max(0, activity)) * at(weights, unit * row + count + 1);
    }
    const error = (weight * (1 / (1 + Math.exp(-sum)) - outcome)) / BATCH;
    slopes[last] = at(slopes, last) + error;
    for (let unit = 0; unit < UNITS; unit++) {
      if (activities[unit] === 0) continue;
      const first = unit * row;
      const back = error * at(weights, first + count + 1);
      slopes[first + count + 1] = at(slopes, first + count + 1) + error * at(activities, unit);
      for (let input = 0; input <= count; input++)
        slopes[first + input] = (slopes[first + input] ?? 0) + back * (inputs[input] ?? 1);
    }
  };

  for (let batch = 1; batch <= BATCHES; batch++) {
    slopes.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) learnFrom(random.pick(examples));
    const rate = (RATE * (1 - batch / BATCHES) * Math.sqrt(1 - 0.999 ** batch)) / (1 - 0.9 ** batch);
    for (let index = 0; index <= last; index++) {
      const slope = at(slopes, index) + DECAY * at(weights, index);
      means[index] = 0.9 * at(means, index) + 0.1 * slope;
      squares[index] = 0.999 * at(squares, index) + 0.001 * slope * slope;
      weights[index] =
        at(weights, index) - (rate * at(means, index)) / (Math.sqrt(at(squares, index)) + 1e-8);
    }
  }
  const rounded = Array.from(weights, (weight) => Number(weight.toFixed(3)));
  return {
    units: Array.from({ length: UNITS }, (_, unit) => rounded.slice(unit * row, (unit + 1) * row)),
    bias: at(rounded, last),
  };
}
