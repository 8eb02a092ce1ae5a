import { rate } from "openskill";

/** The best guess at a player's strength, and how far off that may be. 400 points are odds of about ten to one. */
export interface Rating {
  readonly mu: number;
  readonly sigma: number;
}

export interface RatedSeat {
  readonly rating: Rating;
  /** From 1. Equal places are a draw. */
  readonly place: number;
}

export const NEW_RATING: Rating = { mu: 1500, sigma: 300 };
const SURE_BELOW = 125;
/** `beta` gives the scale its odds, and `tau` lets a sure rating follow a player who improves. */
const MODEL = { beta: 115, tau: 4, gamma: () => 1 };

const KEPT_BY_A_MEETING = 0.6;
const MEETINGS_HALVE_IN_MS = 3 * 86_400_000;

export function isProvisional({ sigma }: Pick<Rating, "sigma">): boolean {
  return sigma >= SURE_BELOW;
}

/**
 * A seat's rating after a match, which counts as a duel with each rival. `weightOf` says how far each duel counts, from
 * 0 to 1. It must not depend on who won, or the ratings would lean.
 */
export function ratingAfter<Seat extends RatedSeat>(
  own: RatedSeat,
  rivals: readonly Seat[],
  weightOf: (rival: Seat) => number = () => 1,
): Rating {
  let { mu } = own.rating;
  let precision = own.rating.sigma ** -2;
  for (const rival of rivals) {
    const [[after]] = rate([[own.rating], [rival.rating]], { ...MODEL, rank: [own.place, rival.place] });
    // The duels of one match share their luck, so together they tell less than as many matches would.
    const weight = weightOf(rival) / Math.sqrt(rivals.length);
    mu += weight * (after.mu - own.rating.mu);
    precision += weight * (after.sigma ** -2 - own.rating.sigma ** -2);
  }
  return { mu, sigma: precision ** -0.5 };
}

/** How many of two players' meetings still count as recent. */
export function recentMeetings(meetings: number, sinceMs: number): number {
  return meetings * 0.5 ** (Math.max(0, sinceMs) / MEETINGS_HALVE_IN_MS);
}

export function weightAfter(meetings: number): number {
  return KEPT_BY_A_MEETING ** meetings;
}

/** Whoever left is last, whatever their score. */
export function placeOf(own: Finish, all: readonly Finish[]): number {
  return 1 + all.filter((other) => !other.left && (own.left || other.score > own.score)).length;
}

interface Finish {
  readonly score: number;
  readonly left: boolean;
}
