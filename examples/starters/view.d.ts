export type Direction = "up" | "down" | "left" | "right";

/** (0, 0) is the top left, and `up` is y - 1. */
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

export interface View {
  mode: "match";
  /** The last tick played; 0 before the start. */
  tick: number;
  ticksLeft: number;
  /** For this answer. */
  timeLimitMs: number;
  /** The last answer came too late, and was dropped. */
  wasLate: boolean;
  width: number;
  height: number;
  /** Inside the field; the border is not listed. */
  walls: Cell[];
  hunters: (Cell & { restingFor: number })[];
  apple: Cell | null;
  /** Null, unless the apple is about to move. Then it is the coming moves on which it can still be eaten. */
  appleMovesIn: number | null;
  /** The id of the snake to steer. */
  you: string;
  snakes: SnakeView[];
}
