/**
 * A forecast holds three numbers for each of four snakes: the apples that the snake will eat, the chance that it
 * crashes, and, for a rival, the chance that it and we crash on the same tick. Later events count for less, and
 * events after our crash do not count.
 */
export type Forecast = number[];

export const APPLES = 0;
export const CRASH = 1;
export const HEAD_ON = 2;
export const EVENTS = 3;
export const FORECAST_SIZE = 4 * EVENTS;

/** An event's weight is multiplied by its discount for each move that the event lies ahead. */
export const APPLE_DISCOUNT = 0.965;
export const CRASH_DISCOUNT = 0.98;

export function emptyForecast(): Forecast {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

/** The network gives each chance as log-odds. */
export function fromOutput(output: number, event: number): number {
  return event === APPLES ? output : 1 / (1 + Math.exp(-output));
}
