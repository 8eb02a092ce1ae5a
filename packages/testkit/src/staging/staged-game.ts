import { HEADS, lookOf, type MatchSnapshot } from "@zmeika/protocol";
import { ahead, type Cell, type Direction, type Match, type Snake } from "@zmeika/rules";

/** A loop lists the moves of a closed path. */
export type Loop = readonly Direction[];

export function moveOf(loop: Loop, index: number): Direction {
  return loop[index % loop.length] ?? "up";
}

/** Lays a snake along a loop that starts at `origin`, so that its next move is the one at `index`. */
export function onLoop(snake: Snake, loop: Loop, origin: Cell, index: number, length: number): Snake {
  const moves = [...loop, ...loop.slice(0, index)];
  let head = origin;
  const trail = moves.map((move) => (head = ahead(head, move)));
  return {
    ...snake,
    body: trail.reverse().slice(0, length),
    heading: moves.at(-1) ?? "up",
    score: length - 3,
    standing: false,
  };
}

/** Wraps a benchmark's scripted match in the snapshot of a running game. */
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
    tournament: "",
    rated: false,
    arranged: false,
    label: "",
    kept: [],
    keptUntil: 0,
    queue: [],
    mostBots: 2,
    closing: false,
    saved: false,
    paused: false,
    host: "",
    chat: [],
    players,
    match,
    result: null,
  };
}
