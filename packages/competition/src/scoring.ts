import type { Entrant, Game, Scores } from "./competition.ts";

/** Points are counted in twelfths, in which every share of one to three rivals is whole. */
export const PARTS = 12;

/** One seat's result against another: 1, a half or 0. A forfeit loses to all, even to another forfeit. */
export function resultAgainst(own: number | null, other: number | null): number {
  if (own === null) return 0;
  return other === null || own > other ? 1 : own === other ? 0.5 : 0;
}

/** By seat: the share of its rivals that it beat, with a tie as half. */
export function pointsIn(scores: Scores): number[] {
  return scores.map(
    (own, seat) =>
      scores.reduce<number>((sum, other, at) => (at === seat ? sum : sum + resultAgainst(own, other)), 0) /
      (scores.length - 1),
  );
}

/** The seats with the best score. */
export function winnersIn(scores: Scores): number[] {
  const best = Math.max(...scores.map((score) => score ?? -1));
  return [...scores.keys()].filter((seat) => scores[seat] === best);
}

export function scoreOf(entrant: Entrant, { entrants, scores }: Game): number | null {
  return scores[entrants.indexOf(entrant)] ?? null;
}
