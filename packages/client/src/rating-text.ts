import type { RatedPlayer } from "@zmeika/protocol";

/** A provisional one ends in a question mark. */
export function ratingText({ rating, provisional }: Pick<RatedPlayer, "rating" | "provisional">): string {
  return `${rating}${provisional ? "?" : ""}`;
}

export function changeText(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}
