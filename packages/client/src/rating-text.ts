import type { RatedPlayer, StoredMatch } from "@zmeika/protocol";

/** A provisional one ends in a question mark. */
export function ratingText({ rating, provisional }: Pick<RatedPlayer, "rating" | "provisional">): string {
  return `${rating}${provisional ? "?" : ""}`;
}

export function changeText(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** Such as `1599? (+99)`; null unless the match has rated the asker. */
export function ownRatingText(match: StoredMatch | null): string | null {
  const { rating = null, change = null, provisional = false } = match?.standings.find(({ own }) => own) ?? {};
  return rating === null || change === null
    ? null
    : `${ratingText({ rating, provisional })} (${changeText(change)})`;
}
