import type { GameResult } from "./competition.ts";
import { resultAgainst } from "./scoring.ts";

/** A Meeting adds up the results of one entrant against another, in the games that both played. */
export interface Meeting {
  points: number;
  games: number;
}

/** The table is indexed by entrant, and then by rival. */
export function crossTable(entrants: number, games: readonly GameResult[]): Meeting[][] {
  const table = Array.from({ length: entrants }, () =>
    Array.from({ length: entrants }, () => ({ points: 0, games: 0 })),
  );
  for (const { entrants: seated, scores } of games) {
    for (const [seat, entrant] of seated.entries()) {
      for (const [otherSeat, rival] of seated.entries()) {
        const meeting = table[entrant]?.[rival];
        if (!meeting || seat === otherSeat) continue;
        meeting.points += resultAgainst(scores[seat] ?? null, scores[otherSeat] ?? null);
        meeting.games++;
      }
    }
  }
  return table;
}
