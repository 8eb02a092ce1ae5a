import {
  APPLES,
  EVENTS,
  FEATURE_COUNT,
  FORECAST_SIZE,
  fromOutput,
  type Network,
} from "@zmeika/brains/fitting";

/** Crashes are rare and costly, so their cross-entropy has more weight than the squared error of the apples. */
const CRASH_WEIGHT = 4;
const WEIGHT_DECAY = 0.02;
const AVERAGING = 0.003;

/** Trains one network by gradient descent with Adam. */
export class Optimiser {
  /** This running mean of the weights plays better than the latest weights, which jitter with each batch. */
  readonly averaged: Float32Array;
  readonly #network: Network;
  readonly #gradient: Float32Array;
  readonly #means: Float32Array;
  readonly #squares: Float32Array;
  /** These hold the gradient of the loss for each unit of each layer. */
  readonly #errors: Record<"first" | "second" | "outputs", Float32Array>;
  /** This holds the indexes of a layer's non-zero inputs. */
  readonly #offsets = new Int32Array(FEATURE_COUNT);
  #steps = 0;

  constructor(network: Network) {
    const { weights, first, second, outputs } = network;
    this.#network = network;
    this.averaged = weights.slice();
    this.#gradient = new Float32Array(weights.length);
    this.#means = new Float32Array(weights.length);
    this.#squares = new Float32Array(weights.length);
    this.#errors = { first: first.slice(), second: second.slice(), outputs: outputs.slice() };
  }

  /** Adds one example to the batch, and returns its squared errors. */
  add(example: Float32Array): { apples: number; crashes: number } {
    const network = this.#network;
    const errors = this.#errors;
    const used = example[0] ?? 0;
    const inputs = example.subarray(1, 1 + FEATURE_COUNT);
    const outputs = network.run(inputs, used);
    const squared = { apples: 0, crashes: 0 };
    for (let at = 0; at < FORECAST_SIZE; at++) {
      const isApples = at % EVENTS === APPLES;
      const error = fromOutput(outputs[at] ?? 0, at % EVENTS) - (example[1 + FEATURE_COUNT + at] ?? 0) || 0;
      errors.outputs[at] = isApples ? error : CRASH_WEIGHT * error;
      squared[isApples ? "apples" : "crashes"] += error * error;
    }
    this.#backward(network.outputsAt, errors.outputs, network.second, errors.second);
    this.#backward(network.secondAt, errors.second, network.first, errors.first);
    this.#backward(0, errors.first, inputs, null, used);
    return squared;
  }

  /** Updates the weights from the batch, and empties the batch. */
  step(rate: number): void {
    const { weights } = this.#network;
    this.#steps++;
    const corrected = (rate * Math.sqrt(1 - 0.999 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    for (let at = 0; at < weights.length; at++) {
      const slope = this.#gradient[at] ?? 0;
      const mean = (this.#means[at] = 0.9 * (this.#means[at] ?? 0) + 0.1 * slope);
      const square = (this.#squares[at] = 0.999 * (this.#squares[at] ?? 0) + 0.001 * slope * slope);
      weights[at] =
        (weights[at] ?? 0) * (1 - rate * WEIGHT_DECAY) - (corrected * mean) / (Math.sqrt(square) + 1e-4);
      this.averaged[at] = (1 - AVERAGING) * (this.averaged[at] ?? 0) + AVERAGING * (weights[at] ?? 0);
    }
    this.#gradient.fill(0);
  }

  /** Adds one layer's part of the gradient, and passes the layer's errors back to the layer before it. */
  #backward(
    start: number,
    errors: Float32Array,
    inputs: Float32Array,
    inputErrors: Float32Array | null,
    used = inputs.length,
  ): void {
    const { weights } = this.#network;
    const gradient = this.#gradient;
    const offsets = this.#offsets;
    let count = 0;
    for (let index = 0; index < used; index++) {
      offsets[count] = index;
      count += Number(inputs[index] !== 0);
    }
    inputErrors?.fill(0);
    for (let unit = 0; unit < errors.length; unit++) {
      const error = errors[unit] ?? 0;
      if (error === 0) continue;
      const row = start + unit * (inputs.length + 1) + 1;
      gradient[row - 1] = (gradient[row - 1] ?? 0) + error;
      for (let at = 0; at < count; at++) {
        const index = offsets[at] ?? 0;
        gradient[(row + index) | 0] = (gradient[(row + index) | 0] ?? 0) + error * (inputs[index] ?? 0);
      }
      for (let at = 0; inputErrors && at < count; at++) {
        const index = offsets[at] ?? 0;
        inputErrors[index] = (inputErrors[index] ?? 0) + error * (weights[(row + index) | 0] ?? 0);
      }
    }
  }
}
