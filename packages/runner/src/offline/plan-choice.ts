import { EDITION, type Plan, usualRounds } from "@zmeika/competition";

/** This is what an organiser chooses. The rest of a plan follows from the number of entrants. */
export interface PlanChoice extends Pick<Plan, "format" | "seats" | "thirdPlace"> {
  /** Each pairing has this many games. */
  readonly games?: number | undefined;
  readonly rounds?: number | undefined;
  /** This many entrants go on to a knockout. */
  readonly final?: number | undefined;
}

export function planOf(
  { format, seats, games, rounds, final = 0, thirdPlace }: PlanChoice,
  entrants: number,
): Omit<Plan, "absent"> {
  if (rounds !== undefined && format !== "swiss") throw new Error("--rounds needs --format swiss.");
  if (final > entrants)
    throw new Error(`--final ${final} needs at least ${final} entrants, but there are only ${entrants}.`);
  if (thirdPlace && final < 4) throw new Error("--third-place needs --final 4 or more.");
  const usualGames = Math.min(seats, entrants) === 3 ? 3 : 4;
  return {
    entrants,
    format,
    seats,
    games: games ?? usualGames,
    rounds: rounds ?? usualRounds(entrants),
    finalists: final,
    thirdPlace,
    edition: EDITION,
  };
}
