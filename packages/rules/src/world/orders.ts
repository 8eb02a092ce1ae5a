import type { Direction } from "../grid/grid.ts";
import { MAX_LEAD_SECONDS, MAX_QUEUED_TURNS } from "../players.ts";
import { changeWorldSnake, STRIKE_TICKS, type World, WORLD_SPEED, type WorldSnake } from "./world.ts";

export interface StrikeRequest {
  /** The tick on which the player meant to act. The default is the next tick. */
  readonly tick?: number | undefined;
}

export interface MoveRequest extends StrikeRequest {
  readonly direction: Direction;
  readonly serial?: number | undefined;
}

/** Queues a move of one cell. Returns the same world object if the order is dropped. */
export function orderMove(world: World, number: number, request: MoveRequest): World {
  const move = { direction: request.direction, tick: dueOn(world, request), serial: request.serial };
  return changeWorldSnake(world, number, (snake) =>
    canAct(world, snake, move.tick) && snake.moves.length < MAX_QUEUED_TURNS
      ? { ...snake, moves: [...snake.moves, move] }
      : snake,
  );
}

/** Returns the same world object if the order is dropped. */
export function orderStrike(world: World, number: number, request: StrikeRequest): World {
  const strikeOn = dueOn(world, request);
  return changeWorldSnake(world, number, (snake) => {
    const isReady = snake.strikeOn === null && strikeOn >= (snake.struckOn ?? -Infinity) + STRIKE_TICKS;
    return isReady && canAct(world, snake, strikeOn) ? { ...snake, strikeOn } : snake;
  });
}

/** Returns the direction in which the snake moves on `tick`, or null if no move is due. */
export function moveOn({ moves: [move] }: WorldSnake, tick: number): Direction | null {
  return move && move.tick <= tick ? move.direction : null;
}

function dueOn({ tick }: World, request: StrikeRequest): number {
  return Math.min(Math.max(request.tick ?? 0, tick + 1), tick + 1 + MAX_LEAD_SECONDS * WORLD_SPEED);
}

function canAct(world: World, { body, away, pausedFor }: WorldSnake, tick: number): boolean {
  return body.length > 0 && !away && tick > world.tick + pausedFor;
}
