import { HEADS, lookOf, type MatchSnapshot } from "@zmeika/protocol";
import type { Match } from "@zmeika/rules";

/** A running game round a match that a benchmark has scripted. */
export function stagedGame(match: Match, settledTurns: readonly number[] = []): MatchSnapshot {
  const players = match.snakes.map(({ seat }) => {
    return {
      seat,
      name: `Snake ${seat + 1}`,
      player: "",
      unnamed: false,
      claimed: false,
      occupant: "",
      bot: "",
      look: lookOf(seat, { head: HEADS[seat + 1] }),
      settledTurn: settledTurns[seat] ?? 0,
    };
  });
  return {
    phase: "running",
    round: 1,
    startsAt: 0,
    spectators: 0,
    private: false,
    matchId: "",
    place: "garden",
    rated: false,
    arranged: false,
    kept: [],
    queue: [],
    mostBots: 2,
    closing: false,
    host: "",
    chat: [],
    players,
    match,
    result: null,
  };
}
