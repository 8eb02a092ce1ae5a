import type { Game } from "./competition.ts";
import { resultAgainst } from "./scoring.ts";

/** How one entrant did against another, in the games that had both. */
export interface Meeting {
  points: number;
  games: number;
}

/** By entrant, and then by rival. */
export function crossTable(
  entrants: number,
  games: readonly Pick<Game, "entrants" | "scores">[],
): Meeting[][] {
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
