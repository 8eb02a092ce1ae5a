/** A number is scaled at most this many times in a row by one factor. */
const MOST_REPEATS = 3;

/** Lowers the loss by scaling one number at a time, in smaller and smaller steps. */
export function minimise<Model extends Record<keyof Model, number>>(
  start: Model,
  lossOf: (model: Model) => number,
): Model {
  let best = { model: start, loss: lossOf(start) };
  const improves = (name: keyof Model, factor: number): boolean => {
    const model = { ...best.model, [name]: Number((best.model[name] * factor).toPrecision(3)) };
    const loss = lossOf(model);
    const isBetter = loss < best.loss;
    if (isBetter) best = { model, loss };
    return isBetter;
  };
  for (let step = 1.5; step > 1.01; step **= 0.8) {
    for (const name of Object.keys(start) as (keyof Model)[]) {
      const factor = [step, 1 / step].find((each) => improves(name, each));
      for (let repeats = 1; factor && repeats < MOST_REPEATS && improves(name, factor);) repeats++;
    }
  }
  return best.model;
}
