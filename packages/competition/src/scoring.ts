import { winnersAmong } from "@zmeika/rules";
import type { Entrant, GameResult, Scores } from "./competition.ts";

/** Points are counted in twelfths, so that every share of one to three rivals is a whole number. */
export const PARTS = 12;

/** Returns one seat's points against another: 1, a half or 0. A forfeit always gets 0, even against another forfeit. */
export function resultAgainst(own: number | null, other: number | null): number {
  if (own === null) return 0;
  return other === null || own > other ? 1 : own === other ? 0.5 : 0;
}

/** Each seat gets the share of its rivals that it beat. An equal score counts as half. */
export function pointsIn(scores: Scores): number[] {
  return scores.map(
    (own, seat) =>
      scores.reduce<number>((sum, other, at) => (at === seat ? sum : sum + resultAgainst(own, other)), 0) /
      (scores.length - 1),
  );
}

/** Returns the seats that won the game. A forfeit counts as leaving it. */
export function winnersIn(scores: Scores): number[] {
  const finishes = scores.map((score, seat) => ({ seat, score: score ?? 0, left: score === null }));
  return winnersAmong(finishes).map(({ seat }) => seat);
}

/** Every file and API reply rounds points and shares with this function. */
export function rounded(value: number): number {
  return Number(value.toFixed(3));
}

export interface SeatResult {
  /** Seats count from 1 here. */
  readonly seat: number;
  readonly name: string;
  readonly points: number;
  readonly score: number | null;
  readonly forfeit: boolean;
}

export function seatResults(
  { entrants, scores }: GameResult,
  named: readonly { readonly name: string }[],
): SeatResult[] {
  const points = pointsIn(scores);
  return scores.map((score, seat) => ({
    seat: seat + 1,
    name: named[entrants[seat] ?? -1]?.name ?? "",
    points: rounded(points[seat] ?? 0),
    score,
    forfeit: score === null,
  }));
}

export function scoreOf(entrant: Entrant, { entrants, scores }: GameResult): number | null {
  return scores[entrants.indexOf(entrant)] ?? null;
}
