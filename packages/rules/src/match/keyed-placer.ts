import { seededRandom } from "../random.ts";
import { snakeIn } from "./match.ts";
import { type Placer, randomPlacer } from "./placer.ts";
import { SETTINGS } from "./settings.ts";

/** The apples are one series of events, and each seat's respawns are another. */
const SERIES = 1 + SETTINGS.players.max;

/**
 * Gives each apple and each respawn its own randomness, by its number. So the n-th apple falls on the same cell in
 * every match with this seed, unless that cell is taken. The numbers are read from the match, so the placer has no
 * state, and a restored match goes on with the same apples.
 */
export function keyedPlacer(seed: number): Placer {
  const placerFor = (series: number, number: number): Placer =>
    randomPlacer(seededRandom(mixed(seed ^ mixed(number * SERIES + series))));
  return {
    apple(match) {
      const eaten = match.snakes.reduce((sum, { apples }) => sum + apples, 0);
      return placerFor(0, eaten).apple(match);
    },
    snake: (match, seat) => placerFor(1 + seat, snakeIn(match, seat)?.crashes ?? 0).snake(match, seat),
  };
}

/** Spreads each bit over the whole number, so that neighbouring seeds and events have nothing in common. */
function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
