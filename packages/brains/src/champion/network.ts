/** The sizes of the layers, from the inputs to the outputs. The hidden layers use ReLU. */
export type LayerSizes = readonly [inputs: number, first: number, second: number, outputs: number];

/** A small dense network. Each unit has a row of `weights`: its bias, and then a weight for each input. */
export class Network {
  readonly shape: LayerSizes;
  readonly weights: Float32Array;
  /** These hold each layer's output from the last run, which the trainer needs. */
  readonly first: Float32Array;
  readonly second: Float32Array;
  readonly outputs: Float32Array;
  /** These are the indexes in `weights` at which the second and the last layer begin. */
  readonly secondAt: number;
  readonly outputsAt: number;

  constructor(shape: LayerSizes, weights: ArrayLike<number> = []) {
    const [inputs, first, second, outputs] = shape;
    this.shape = shape;
    this.first = new Float32Array(first);
    this.second = new Float32Array(second);
    this.outputs = new Float32Array(outputs);
    this.secondAt = (inputs + 1) * first;
    this.outputsAt = this.secondAt + (first + 1) * second;
    this.weights = new Float32Array(this.outputsAt + (second + 1) * outputs);
    this.weights.set(weights);
  }

  /** The inputs after the first `used` count as 0 and cost no time. */
  run(inputs: Float32Array, used: number): Float32Array {
    const { weights, first, second, outputs } = this;
    runLayer(weights, 0, inputs, used, first, 0);
    runLayer(weights, this.secondAt, first, first.length, second, 0);
    runLayer(weights, this.outputsAt, second, second.length, outputs, -Infinity);
    return outputs;
  }
}

/** Holds a layer's non-zero inputs, and the offset of each one's weight within a row. */
const active = { values: new Float64Array(256), offsets: new Int32Array(256) };

/**
 * Four units are computed together so that each input is read once. A layer's size must therefore be a multiple of
 * 4.
 */
function runLayer(
  weights: Float32Array,
  start: number,
  inputs: Float32Array,
  used: number,
  outputs: Float32Array,
  floor: number,
): void {
  const { values, offsets } = active;
  let count = 0;
  for (let index = 0; index < used; index++) {
    const input = (values[count] = inputs[index] ?? 0);
    offsets[count] = index + 1;
    count += Number(input !== 0);
  }
  const row = inputs.length + 1;
  for (let unit = 0; unit < outputs.length; unit += 4) {
    const rowA = (start + unit * row) | 0;
    const rowB = (rowA + row) | 0;
    const rowC = (rowB + row) | 0;
    const rowD = (rowC + row) | 0;
    let a = weights[rowA] ?? 0;
    let b = weights[rowB] ?? 0;
    let c = weights[rowC] ?? 0;
    let d = weights[rowD] ?? 0;
    for (let index = 0; index < count; index++) {
      const input = values[index] ?? 0;
      const offset = offsets[index] ?? 0;
      a += input * (weights[(rowA + offset) | 0] ?? 0);
      b += input * (weights[(rowB + offset) | 0] ?? 0);
      c += input * (weights[(rowC + offset) | 0] ?? 0);
      d += input * (weights[(rowD + offset) | 0] ?? 0);
    }
    outputs[unit] = a > floor ? a : floor;
    outputs[unit + 1] = b > floor ? b : floor;
    outputs[unit + 2] = c > floor ? c : floor;
    outputs[unit + 3] = d > floor ? d : floor;
  }
}
