import { EDITION, type Plan } from "./competition.ts";
import { usualRounds } from "./swiss.ts";

/** Returns the plan of a live tournament at its start. The organiser chooses only a part of a plan. */
export function livePlan(
  { format, seats, games, thirdPlace }: Pick<Plan, "format" | "seats" | "games" | "thirdPlace">,
  entrants: number,
): Plan {
  const rounds = usualRounds(entrants);
  return { format, seats, games, thirdPlace, entrants, rounds, finalists: 0, edition: EDITION, absent: [] };
}
