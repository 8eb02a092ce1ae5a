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
  readonly left?: boolean;
}

export interface RatedRival extends RatedSeat {
  /** The rival joined from the player's own address, so both names may belong to one person. */
  readonly sharesAddress?: boolean;
  /** This limits the duel's weight for a gain and for certainty. A loss keeps its whole weight. */
  readonly mostGainWeight?: number;
}

export const NEW_RATING: Rating = { mu: 1500, sigma: 300 };
const SURE_BELOW = 125;
/** `beta` sets the odds for a difference in rating, and `tau` lets a settled rating follow a player who improves. */
const MODEL = { beta: 115, tau: 4, gamma: () => 1 };

/** Duels within one address cannot make a rating higher or more certain than this. */
const BEST_WITHIN_AN_ADDRESS: Rating = { mu: 1800, sigma: 200 };

const KEPT_BY_A_MEETING = 0.6;
const MEETINGS_HALVE_IN_MS = 3 * 86_400_000;

export function isProvisional({ sigma }: Pick<Rating, "sigma">): boolean {
  return sigma >= SURE_BELOW;
}

/**
 * Returns a seat's rating after a match, which counts as a duel with each rival. `weightOf` gives the weight of each
 * duel, from 0 to 1. The weight must not depend on who won, or the ratings would be biased.
 */
export function ratingAfter<Rival extends RatedRival>(
  own: RatedSeat,
  rivals: readonly Rival[],
  weightOf: (rival: Rival) => number = () => 1,
): Rating {
  const far = { mu: own.rating.mu, precision: own.rating.sigma ** -2 };
  const near = { mu: 0, precision: 0 };
  // The duels of one match share their luck, so they give less information than separate matches would.
  const share = 1 / Math.sqrt(rivals.length);
  const ceiling = ceilingWithinAnAddress(own.rating);
  for (const rival of rivals) {
    // Above the ceiling such a duel cannot raise the rating, so it lowers it only for leaving.
    if (rival.sharesAddress && own.rating.mu > ceiling && !own.left) continue;
    const [[after]] = rate([[own.rating], [rival.rating]], { ...MODEL, rank: [own.rank, rival.rank] });
    const change = after.mu - own.rating.mu;
    const weight = weightOf(rival);
    const gainWeight = Math.min(weight, rival.mostGainWeight ?? 1);
    const sum = rival.sharesAddress ? near : far;
    sum.mu += share * (change > 0 ? gainWeight : weight) * change;
    sum.precision += share * gainWeight * (after.sigma ** -2 - own.rating.sigma ** -2);
  }
  const sigma = far.precision ** -0.5;
  return {
    // A gain goes at most halfway to the ceiling, so that the best players of a class stay in order.
    mu: far.mu + Math.min(near.mu, Math.max(0, ceiling - far.mu) / 2),
    sigma: Math.min(sigma, Math.max((far.precision + near.precision) ** -0.5, BEST_WITHIN_AN_ADDRESS.sigma)),
  };
}

/**
 * The ceiling sinks to a new player's rating as other duels make a rating sure. Otherwise a player could first make
 * their rating sure, and then raise it with their own names.
 */
function ceilingWithinAnAddress({ sigma }: Rating): number {
  const best = BEST_WITHIN_AN_ADDRESS;
  const doubt = Math.min(1, Math.max(0, (sigma - SURE_BELOW) / (best.sigma - SURE_BELOW)));
  return NEW_RATING.mu + doubt * (best.mu - NEW_RATING.mu);
}

/** Returns how many of two players' meetings still count as recent. */
export function recentMeetings(meetings: number, sinceMs: number): number {
  return meetings * 0.5 ** (Math.max(0, sinceMs) / MEETINGS_HALVE_IN_MS);
}

export function weightAfter(meetings: number): number {
  return KEPT_BY_A_MEETING ** meetings;
}
