import { rate } from "openskill";

/**
 * `mu` estimates a player's strength, and `sigma` is its uncertainty. A lead of 400 points gives odds of about ten to
 * one.
 */
export interface Rating {
  readonly mu: number;
  readonly sigma: number;
}

export interface RatedSeat {
  readonly rating: Rating;
  /** Ranks count from 1. Equal ranks are a draw. */
  readonly rank: number;
}

export const NEW_RATING: Rating = { mu: 1500, sigma: 300 };
const SURE_BELOW = 125;
/** `beta` sets the odds for a difference in rating, and `tau` lets a settled rating follow a player who improves. */
const MODEL = { beta: 115, tau: 4, gamma: () => 1 };

const KEPT_BY_A_MEETING = 0.6;
const MEETINGS_HALVE_IN_MS = 3 * 86_400_000;

export function isProvisional({ sigma }: Pick<Rating, "sigma">): boolean {
  return sigma >= SURE_BELOW;
}

/**
 * Returns a seat's rating after a match, which counts as a duel with each rival. `weightOf` gives the weight of each
 * duel, from 0 to 1. The weight must not depend on who won, or the ratings would be biased.
 */
export function ratingAfter<Seat extends RatedSeat>(
  own: RatedSeat,
  rivals: readonly Seat[],
  weightOf: (rival: Seat) => number = () => 1,
): Rating {
  let { mu } = own.rating;
  let precision = own.rating.sigma ** -2;
  for (const rival of rivals) {
    const [[after]] = rate([[own.rating], [rival.rating]], { ...MODEL, rank: [own.rank, rival.rank] });
    // The duels of one match share their luck, so they give less information than separate matches would.
    const weight = weightOf(rival) / Math.sqrt(rivals.length);
    mu += weight * (after.mu - own.rating.mu);
    precision += weight * (after.sigma ** -2 - own.rating.sigma ** -2);
  }
  return { mu, sigma: precision ** -0.5 };
}

/** Returns how many of two players' meetings still count as recent. */
export function recentMeetings(meetings: number, sinceMs: number): number {
  return meetings * 0.5 ** (Math.max(0, sinceMs) / MEETINGS_HALVE_IN_MS);
}

export function weightAfter(meetings: number): number {
  return KEPT_BY_A_MEETING ** meetings;
}
