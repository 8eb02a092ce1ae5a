import { type Level, LEVELS } from "@zmeika/brains";
import type { ServerBotRating } from "@zmeika/protocol";

/**
 * These ratings never change, so that they anchor the scale. Their differences come from `npm run bench:bots --
 * levels`, rounded to the nearest ten.
 */
export const BOT_RATINGS: Readonly<Record<Level, number>> = {
  easy: 1280,
  steady: 1520,
  normal: 1690,
  expert: 1890,
  champion: 2150,
};

export const LEVEL_RATINGS = LEVELS.map((level) => ({ level, rating: BOT_RATINGS[level] }));

export function nearestBot(rating: number): ServerBotRating & { readonly level: Level } {
  return LEVEL_RATINGS.reduce((best, each) =>
    Math.abs(each.rating - rating) < Math.abs(best.rating - rating) ? each : best,
  );
}
