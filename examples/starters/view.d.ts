export type Direction = "up" | "down" | "left" | "right";

/** The top left cell is (0, 0), and moving up subtracts 1 from y. */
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

export interface View {
  mode: "match";
  /** The last tick that was played. It is 0 before the start. */
  tick: number;
  ticksLeft: number;
  /** The time that the bot has for this answer. */
  timeLimitMs: number;
  /** The last answer came too late and was dropped. */
  wasLate: boolean;
  width: number;
  height: number;
  /** These are the walls inside the field. The border is not listed. */
  walls: Cell[];
  hunters: (Cell & { restingFor: number })[];
  apple: Cell | null;
  /** When the apple is about to move, this is the number of moves left in which to eat it. Otherwise it is null. */
  appleMovesIn: number | null;
  /** The id of the snake to steer. */
  you: string;
  snakes: SnakeView[];
}
