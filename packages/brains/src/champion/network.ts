/** One hidden layer of rectifiers, and a logistic output. */
export interface Network {
  /** For each hidden unit: a weight for each input, its bias, and its weight in the output. */
  readonly units: readonly (readonly number[])[];
  readonly bias: number;
}

export function chanceBy({ units, bias }: Network, inputs: Float64Array): number {
  const count = inputs.length;
  let sum = bias;
  for (const unit of units) {
    let activity = unit[count] ?? 0;
    for (let input = 0; input < count; input++) activity += (unit[input] ?? 0) * (inputs[input] ?? 0);
    if (activity > 0) sum += activity * (unit[count + 1] ?? 0);
  }
  return 1 / (1 + Math.exp(-sum));
}
