import type { Plan } from "./competition.ts";
import { usualRounds } from "./swiss.ts";

/** Returns the plan of a live tournament. Its organiser chooses only the format, the seats and the games. */
export function livePlan(
  { format, seats, games }: Pick<Plan, "format" | "seats" | "games">,
  entrants: number,
): Plan {
  return { format, seats, games, entrants, rounds: usualRounds(entrants), finalists: 0, absent: [] };
}
