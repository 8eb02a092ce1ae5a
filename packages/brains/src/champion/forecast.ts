/**
 * What is expected to happen soon, as three numbers for each of four snakes: the apples that it eats, the chance that
 * it crashes, and for a rival the chance that we crash on one tick. A later event counts for less, and none after our crash.
 */
export type Forecast = number[];

export const APPLES = 0;
export const CRASH = 1;
export const HEAD_ON = 2;
export const EVENTS = 3;
export const FORECAST_SIZE = 4 * EVENTS;

/** What an event keeps of its weight for each move that it is further off. */
export const APPLE_DISCOUNT = 0.965;
export const CRASH_DISCOUNT = 0.98;

export function emptyForecast(): Forecast {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

/** The network gives a chance as its logarithm of the odds. */
export function fromOutput(output: number, event: number): number {
  return event === APPLES ? output : 1 / (1 + Math.exp(-output));
}
