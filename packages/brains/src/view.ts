import { type Direction, lastTick, type Match, tickMs } from "@zmeika/rules";

export type { Direction };

export interface Cell {
  x: number;
  y: number;
}

export interface SnakeView {
  id: string;
  /** Head first; empty while off the board. */
  body: Cell[];
  /** The way it last moved, or faces after a respawn. */
  heading: Direction;
  score: number;
  /** Coming ticks on which it stands still; 1 while its player is away. */
  pausedFor: number;
}

export interface Timing {
  /** For this answer. */
  timeLimitMs: number;
  /** The last answer came too late, and was dropped. */
  wasLate: boolean;
}

export interface View extends Timing {
  mode: "match";
  tick: number;
  ticksLeft: number;
  width: number;
  height: number;
  walls: Cell[];
  hunters: (Cell & { restingFor: number })[];
  apple: Cell | null;
  /** Null, unless the apple is about to move. Then it is the coming moves on which it can still be eaten. */
  appleMovesIn: number | null;
  /** The id of the snake to steer. */
  you: string;
  snakes: SnakeView[];
}

/** Called once a tick. Its answer is for the next tick only. */
export type Brain = (view: View) => Direction | Promise<Direction>;

export function snakeId(seat: number): string {
  return String(seat + 1);
}

/** A copy throughout, so that a brain cannot alter the game through it. Without `timing`, it has a whole tick. */
export function viewOf(match: Match, seat: number, timing?: Timing): View {
  const { settings, tick, apple } = match;
  return {
    mode: "match",
    tick,
    ticksLeft: lastTick(settings) - tick,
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
