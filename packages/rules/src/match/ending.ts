import { AWAY_LIMIT_SECONDS, RETURN_PAUSE_SECONDS } from "../players.ts";
import { changeSnake, type Match, matchWith, type Outcome, type Snake } from "./match.ts";
import { winnersAmong } from "./ranking.ts";
import { lastTick, ticksIn } from "./settings.ts";

export function leave(match: Match, seat: number): Match {
  return match.outcome ? match : settle(changeSnake(match, seat, takeOff));
}

/** Makes all remaining players leave at the same time. */
export function abandon(match: Match): Match {
  return match.outcome ? match : settle({ ...match, snakes: match.snakes.map(takeOff) });
}

export function goAway(match: Match, seat: number): Match {
  if (match.outcome) return match;
  return changeSnake(match, seat, (snake) =>
    snake.left ? snake : { ...snake, away: true, standing: true, turns: [] },
  );
}

export function comeBack(match: Match, seat: number): Match {
  const pause = ticksIn(match.settings, RETURN_PAUSE_SECONDS);
  return changeSnake(match, seat, (snake) =>
    snake.away ? { ...snake, away: false, pausedFor: Math.max(snake.pausedFor, pause) } : snake,
  );
}

/** Removes the snakes whose players have been away too long, and ends the match if it is over. */
export function settle(match: Match): Match {
  const timeIsUp = match.tick >= lastTick(match.settings);
  if (!timeIsUp && !match.outcome && match.snakes.length > 0 && match.snakes.every(isPresent)) return match;
  const awayLimit = ticksIn(match.settings, AWAY_LIMIT_SECONDS);
  const snakes = match.snakes.map((snake) =>
    snake.away && (timeIsUp || snake.ticksAway > awayLimit) ? takeOff(snake) : snake,
  );
  const outcome = outcomeOf(snakes, timeIsUp);
  return matchWith(match, { snakes, outcome, appleMovesIn: outcome ? null : match.appleMovesIn });
}

function isPresent({ away, left }: Snake): boolean {
  return !away && !left;
}

function takeOff(snake: Snake): Snake {
  return { ...snake, left: true, away: false, body: [], turns: [] };
}

function outcomeOf(snakes: readonly Snake[], timeIsUp: boolean): Outcome | null {
  const stayed = snakes.filter((snake) => !snake.left);
  const reason =
    stayed.length === 0 ? "abandoned" : stayed.length === 1 && snakes.length > 1 ? "last-standing" : "time";
  if (reason === "time" && !timeIsUp) return null;
  return { reason, winners: winnersAmong(stayed).map(({ seat }) => seat) };
}
