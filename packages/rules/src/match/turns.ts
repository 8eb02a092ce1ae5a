import { type Direction, OPPOSITE } from "../grid/grid.ts";
import { MAX_LEAD_SECONDS, MAX_QUEUED_TURNS, type Turn } from "../players.ts";
import { changeSnake, type Match, type Snake, snakeWith } from "./match.ts";
import { ticksIn } from "./settings.ts";

export interface TurnRequest {
  readonly direction: Direction;
  /** The tick on which the player meant to turn. The default is the next tick. */
  readonly tick?: number | undefined;
  /** The number of the snake's crashes that the player had seen when turning. */
  readonly crashes?: number | undefined;
  readonly serial?: number | undefined;
}

/** Returns the same match object if the turn is dropped. */
export function queueTurn(match: Match, seat: number, request: TurnRequest): Match {
  if (match.outcome) return match;
  return changeSnake(match, seat, (snake) => {
    if (snake.body.length === 0 || snake.away || predatesCrash(snake, request)) return snake;
    const coming = match.tick + 1;
    const furthest = coming + ticksIn(match.settings, MAX_LEAD_SECONDS);
    const tick = Math.min(Math.max(request.tick ?? coming, coming), furthest);
    const turn = { direction: request.direction, tick, serial: request.serial };
    const madeStandingStill = snake.standing && tick <= coming + snake.pausedFor;
    return madeStandingStill ? replaceTurn(snake, turn) : appendTurn(snake, turn);
  });
}

function predatesCrash({ crashes, lastCrash }: Snake, request: TurnRequest): boolean {
  if (!lastCrash) return false;
  return (request.crashes ?? crashes) < crashes || (request.tick ?? Infinity) <= lastCrash.tick;
}

function replaceTurn(snake: Snake, turn: Turn): Snake {
  const kept = snake.turns.at(-1)?.direction ?? snake.heading;
  if (turn.direction === kept || turn.direction === OPPOSITE[snake.heading]) return snake;
  return snakeWith(snake, { turns: turn.direction === snake.heading ? [] : [turn] });
}

function appendTurn(snake: Snake, turn: Turn): Snake {
  const before = snake.turns.at(-1)?.direction ?? snake.heading;
  if (snake.turns.length >= MAX_QUEUED_TURNS || !isQuarterTurn(before, turn.direction)) return snake;
  return snakeWith(snake, { turns: [...snake.turns, turn] });
}

function isQuarterTurn(from: Direction, to: Direction): boolean {
  return to !== from && to !== OPPOSITE[from];
}

/** Returns the snake's heading if it moves on `tick`, and the turns that are then left in its queue. */
export function takeTurn(snake: Snake, tick: number): Pick<Snake, "heading" | "turns"> {
  const turn = snake.turns.at(0);
  if (!turn || turn.tick > tick) return { heading: snake.heading, turns: snake.turns };
  const heading = isQuarterTurn(snake.heading, turn.direction) ? turn.direction : snake.heading;
  return { heading, turns: snake.turns.slice(1) };
}

/** Returns the direction in which the head points after `tick`. Other players see only this one queued turn. */
export function facing(snake: Snake, tick: number): Direction {
  return takeTurn(snake, tick + 1).heading;
}
