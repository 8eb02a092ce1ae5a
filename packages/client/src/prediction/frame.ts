import type { Appearance } from "@zmeika/protocol";
import type { Cell, Direction, Field, GameMap, HunterPlan, MatchEvent } from "@zmeika/rules";

/** A Point is a position that may lie between cells. Whole numbers are the centres of cells. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A TickTime is a moment, measured in ticks. At each whole number, the heads start to move into their next cells. */
export interface TickTime {
  readonly rivals: number;
  /** This time is ahead of `rivals` by the round trip and a margin, so that a new turn reaches the server in time. */
  readonly own: number;
}

export interface SnakeFrame {
  /** Seats count from 0. The seat decides the colour. */
  readonly seat: number;
  readonly own: boolean;
  /** If this is true, the snake may cross itself, fold back and coil up. */
  readonly coils: boolean;
  /**
   * The path is the head, the centres of the cells behind it, and the tip of the tail. Neighbouring points always
   * differ, so a coiled snake is a single point.
   */
  readonly path: readonly Point[];
  /** The head points this way. It turns before the body does. */
  readonly facing: Direction;
  /** A snake is `paused` before the start, after a respawn and after a reconnection. */
  readonly state: "moving" | "paused" | "away";
  /** This number counts the snake's crashes. When it changes, the snake has jumped and must not be drawn sliding. */
  readonly life: number;
}

export interface HunterFrame {
  readonly position: Point;
  /** This is the direction of the hunter's next step, or null if the hunter has no path. */
  readonly facing: Direction | null;
  readonly resting: boolean;
  /** The plan holds the hunter's distance field and path. It stays the same object until the next patch. */
  readonly plan: HunterPlan;
}

/** A Blow is a strike at `cell`, or a death there. */
export interface Blow {
  readonly type: "strike" | "kill";
  readonly seat: number;
  readonly cell: Cell;
}

/** Stakes say how an event changed the score and the lead. */
export interface Stakes {
  /** This is the score that the crash cost. */
  readonly lost: number;
  /** This is the seat that took the lead from another seat through the event. */
  readonly newLeader: number | null;
}

/** A Cue is an event to show. It comes at the moment when the drawn head reaches the event's cell. */
export type Cue = (MatchEvent | Blow) &
  Stakes & {
    readonly own: boolean;
    /** This is the snake's path as it was last drawn. */
    readonly path: readonly Point[];
  };

/** A SightFrame is for a player who sees only a window of the field. Each snake then shows its number. */
export interface SightFrame {
  /** The middle of the player's window. */
  readonly eye: Point;
  /** `strength` falls from 1 to 0 as the remains fade. */
  readonly remains: readonly { readonly cell: Cell; readonly strength: number }[];
}

/** A snake stands on a PodiumStep after a match. */
export interface PodiumStep {
  readonly seat: number;
  readonly at: Point;
  /** Ranks count from 1. Equal scores share a rank. */
  readonly rank: number;
}

export const MARK_COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "pink",
  "white",
  "black",
] as const;
export type MarkColour = (typeof MARK_COLOURS)[number];

/** A Mark is a cell of the field on which a bot has drawn a colour, a number or both. */
export interface Mark extends Cell {
  readonly colour: MarkColour | null;
  readonly number: number | null;
}

/** An Advice sets a better path against the one that a snake took. Both begin with the cell of its head. */
export interface Advice {
  readonly better: readonly Cell[];
  readonly played: readonly Cell[];
  /** The played path ends in a crash. */
  readonly crashed: boolean;
}

/** A Frame holds everything that a scene needs to draw one moment. */
export interface Frame {
  readonly field: Field;
  readonly appearance: Appearance;
  /** The map is null on an open field. */
  readonly map: GameMap | null;
  /** This is null if the whole field is visible. */
  readonly sight: SightFrame | null;
  readonly hunters: readonly HunterFrame[];
  /** Only the snakes on the board are listed. */
  readonly snakes: readonly SnakeFrame[];
  /** Ghosts replay earlier runs, and touch nothing. The player's own run has seat 0, and anybody else's has seat 1. */
  readonly ghosts?: readonly SnakeFrame[] | undefined;
  readonly apple: Cell | null;
  /** While the apple is about to move, this is the number of ticks in which it can still be eaten. */
  readonly appleMovesIn?: number | null;
  /** Each cue is in one frame only. */
  readonly cues: readonly Cue[];
  /** The list holds seats, and is empty until the match is over. */
  readonly winners: readonly number[];
  /** This is the seat that leads alone, or null. */
  readonly leader: number | null;
  /** In the last seconds of a match, this is the number of seconds left. Otherwise it is null. */
  readonly lastSeconds: number | null;
  readonly podium: readonly PodiumStep[];
  /** These are one bot's marks. The list stays the same object until they change. */
  readonly marks?: readonly Mark[] | undefined;
  readonly advice?: Advice | undefined;
}
