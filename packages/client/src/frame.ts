import type { Cell, Direction, Field, MatchEvent } from "@zmeika/rules";

/** A place between cells: whole numbers are the centres of cells. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface SnakeFrame {
  readonly seat: number;
  readonly own: boolean;
  /** The head, the centres of the cells behind it, then the tip of the tail. No two in a row are equal. */
  readonly path: readonly Point[];
  /** Where the head points. It swings to a turn before the body takes it. */
  readonly facing: Direction;
  /** `paused` is before the start, after a respawn and after a return. */
  readonly state: "moving" | "paused" | "away";
  /** Counts its crashes. When it changes, the snake is somewhere else and nothing may slide. */
  readonly life: number;
}

/** A confirmed bite or crash, at the moment when the drawn head gets there. */
export type Cue = MatchEvent & {
  readonly own: boolean;
  /** The snake as it was last drawn. */
  readonly path: readonly Point[];
};

/** All that a scene needs to draw one moment. */
export interface Frame {
  readonly field: Field;
  /** Those on the board. */
  readonly snakes: readonly SnakeFrame[];
  readonly apple: Cell | null;
  /** Each cue is in one frame only. */
  readonly cues: readonly Cue[];
  /** Seats; empty until the match is over. */
  readonly winners: readonly number[];
}
