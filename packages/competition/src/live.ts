import type { Plan } from "./competition.ts";
import { usualRounds } from "./swiss.ts";

/** The plan of a tournament on a server, of which its organiser chooses only these. */
export function livePlan(
  { format, seats, games }: Pick<Plan, "format" | "seats" | "games">,
  entrants: number,
): Plan {
  return { format, seats, games, entrants, rounds: usualRounds(entrants), finalists: 0, absent: [] };
}
