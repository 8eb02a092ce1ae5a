const Z_95 = 1.959964;

/**
 * Returns the 95 % Wilson score interval, which stays accurate for shares near 0 and 1, such as those of strong bots.
 */
export function wilson(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const half = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}
