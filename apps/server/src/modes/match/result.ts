import type { Result, SeatedPlayer } from "@zmeika/protocol";
import type { Match, Outcome } from "@zmeika/rules";

export function resultOf(
  round: number,
  match: Match,
  outcome: Outcome,
  players: readonly SeatedPlayer[],
): Result {
  const standings = match.snakes.map(({ seat, score, apples, crashes, left }) => ({
    seat,
    name: players.find((player) => player.seat === seat)?.name ?? "",
    score,
    apples,
    crashes,
    left,
    won: outcome.winners.includes(seat),
  }));
  standings.sort((a, b) => Number(a.left) - Number(b.left) || b.score - a.score);
  return { round, reason: outcome.reason, standings };
}
