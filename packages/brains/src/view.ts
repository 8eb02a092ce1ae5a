import { deadlineOf, type Direction, type Match, tickMs } from "@zmeika/rules";

export type { Direction };

export interface Cell {
  x: number;
  y: number;
}

export interface SnakeView {
  id: string;
  /** The head comes first. The body is empty while the snake is off the board. */
  body: Cell[];
  /** The direction of the snake's last move, or the direction in which it faces after a respawn. */
  heading: Direction;
  score: number;
  /** The number of ticks for which the snake will stand still. It is 1 while the player is disconnected. */
  pausedFor: number;
}

export interface Timing {
  /** The time that the bot has for this answer. */
  timeLimitMs: number;
  /** The last answer came too late and was dropped. */
  wasLate: boolean;
}

export interface View extends Timing {
  mode: "match";
  tick: number;
  /** In classic Snake, each apple adds to this number. */
  ticksLeft: number;
  width: number;
  height: number;
  walls: Cell[];
  hunters: (Cell & { restingFor: number })[];
  apple: Cell | null;
  /** When the apple is about to move, this is the number of moves left in which to eat it. Otherwise it is null. */
  appleMovesIn: number | null;
  /** The id of the snake to steer. */
  you: string;
  snakes: SnakeView[];
}

/** A brain is called once on each tick. Its answer applies to the next tick only. */
export type Brain = (view: View) => Direction | Promise<Direction>;

export function snakeId(seat: number): string {
  return String(seat + 1);
}

/**
 * The view is a deep copy, so a brain cannot change the game through it. Without `timing`, the brain has a whole
 * tick.
 */
export function viewOf(match: Match, seat: number, timing?: Timing): View {
  const { settings, tick, apple } = match;
  return {
    mode: "match",
    tick,
    ticksLeft: deadlineOf(match) - tick,
    timeLimitMs: timing?.timeLimitMs ?? Math.floor(tickMs(settings)),
    wasLate: timing?.wasLate ?? false,
    width: settings.width,
    height: settings.height,
    walls: match.map?.walls.map(copyCell) ?? [],
    hunters: match.hunters.map(({ cell, restingFor }) => ({ ...copyCell(cell), restingFor })),
    apple: apple && copyCell(apple),
    appleMovesIn: match.appleMovesIn,
    you: snakeId(seat),
    snakes: match.snakes
      .filter(({ left }) => !left)
      .map((snake) => ({
        id: snakeId(snake.seat),
        body: snake.body.map(copyCell),
        heading: snake.heading,
        score: snake.score,
        pausedFor: snake.away ? 1 : snake.pausedFor,
      })),
  };
}

function copyCell({ x, y }: Cell): Cell {
  return { x, y };
}
