import { AWAY_LIMIT_SECONDS, RETURN_PAUSE_SECONDS } from "../players.ts";
import { deadlineOf } from "./classic.ts";
import { changeSnake, type EndReason, type Match, matchWith, type Outcome, type Snake } from "./match.ts";
import { winnersAmong } from "./ranking.ts";
import { isUntimed, ticksIn } from "./settings.ts";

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
  return changeSnake(match, seat, (snake) => {
    if (!snake.away) return snake;
    const added = Math.max(0, pause - snake.pausedFor);
    if (!isUntimed(match.settings)) return { ...snake, away: false, pausedFor: snake.pausedFor + added };
    // Without a clock a pause costs nothing, so it counts as time away. Otherwise reconnecting would slow the game.
    const granted = Math.min(added, ticksIn(match.settings, AWAY_LIMIT_SECONDS) - snake.ticksAway);
    return {
      ...snake,
      away: false,
      pausedFor: snake.pausedFor + granted,
      ticksAway: snake.ticksAway + granted,
    };
  });
}

/** Removes the snakes whose players have been away too long, and ends the match if it is over. */
export function settle(match: Match): Match {
  const due = dueEnd(match);
  if (!due && !match.outcome && match.snakes.length > 0 && match.snakes.every(isPresent)) return match;
  const awayLimit = ticksIn(match.settings, AWAY_LIMIT_SECONDS);
  const snakes = match.snakes.map((snake) =>
    snake.away && (due || snake.ticksAway > awayLimit) ? takeOff(snake) : snake,
  );
  const outcome = outcomeOf(snakes, due);
  return matchWith(match, { snakes, outcome, appleMovesIn: outcome ? null : match.appleMovesIn });
}

/** Returns the reason for which the match ends now, even if everybody stays. */
function dueEnd(match: Match): EndReason | null {
  const { settings, snakes, tick } = match;
  if (!isUntimed(settings)) return tick >= deadlineOf(match) ? "time" : null;
  if (snakes.some(({ crashes }) => crashes > 0)) return "crashed";
  if (snakes.some(({ body }) => body.length === settings.width * settings.height)) return "filled";
  return tick >= deadlineOf(match) ? "starved" : null;
}

function isPresent({ away, left }: Snake): boolean {
  return !away && !left;
}

function takeOff(snake: Snake): Snake {
  return { ...snake, left: true, away: false, body: [], turns: [] };
}

function outcomeOf(snakes: readonly Snake[], due: EndReason | null): Outcome | null {
  const stayed = snakes.filter((snake) => !snake.left);
  const reason =
    stayed.length === 0 ? "abandoned" : stayed.length === 1 && snakes.length > 1 ? "last-standing" : due;
  return reason && { reason, winners: winnersAmong(stayed).map(({ seat }) => seat) };
}
