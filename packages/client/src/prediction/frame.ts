import type { Appearance } from "@zmeika/protocol";
import type { Cell, Direction, Field, GameMap, HunterPlan, MatchEvent } from "@zmeika/rules";

/** A place between cells: whole numbers are the centres of cells. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A moment in ticks. A whole number is when that tick falls, and the heads set off into their new cells. */
export interface TickTime {
  readonly rivals: number;
  /** Ahead of `rivals` by the round trip and a margin, so that a turn made now reaches the server in time. */
  readonly own: number;
}

export interface SnakeFrame {
  /** From 0. It chooses the colour. */
  readonly seat: number;
  readonly own: boolean;
  /** It may cross itself, fold back and coil up. */
  readonly coils: boolean;
  /** The head, the centres of the cells behind it, then the tip of the tail. No two in a row are equal,
   * so a snake that has coiled up is a single point. */
  readonly path: readonly Point[];
  /** Where the head points. It swings to a turn before the body takes it. */
  readonly facing: Direction;
  /** `paused` is before the start, after a respawn and after a return. */
  readonly state: "moving" | "paused" | "away";
  /** Counts its crashes. When it changes, the snake is somewhere else and nothing may slide. */
  readonly life: number;
}

export interface HunterFrame {
  readonly position: Point;
  /** The way of its next step; null while it has no path. */
  readonly facing: Direction | null;
  readonly resting: boolean;
  /** Its distance field and its path. It is the same object until the next patch. */
  readonly plan: HunterPlan;
}

/** A lunge at `cell`, or a death there. */
export interface Blow {
  readonly type: "strike" | "kill";
  readonly seat: number;
  readonly cell: Cell;
}

/** What hung on something that happened. */
export interface Stakes {
  /** The score that a crash cost. */
  readonly lost: number;
  /** The seat that took the lead from another by it. */
  readonly newLeader: number | null;
}

/** Something that happens, at the moment when the drawn head gets there. */
export type Cue = (MatchEvent | Blow) &
  Stakes & {
    readonly own: boolean;
    /** The snake as it was last drawn. */
    readonly path: readonly Point[];
  };

/** For a player who sees only a window on the field. Each snake then carries its number. */
export interface SightFrame {
  /** The middle of the player's window. */
  readonly eye: Point;
  /** `strength` falls from 1 to 0 as they fade. */
  readonly remains: readonly { readonly cell: Cell; readonly strength: number }[];
}

/** What a snake stands on after a match. */
export interface PodiumStep {
  readonly seat: number;
  readonly at: Point;
  /** From 1. Equal scores share it. */
  readonly rank: number;
}

/** All that a scene needs to draw one moment. */
export interface Frame {
  readonly field: Field;
  readonly appearance: Appearance;
  /** Null on an open field. */
  readonly map: GameMap | null;
  /** Null where the whole field shows. */
  readonly sight: SightFrame | null;
  readonly hunters: readonly HunterFrame[];
  /** Those on the board. */
  readonly snakes: readonly SnakeFrame[];
  readonly apple: Cell | null;
  /** Set while the apple is about to move: the ticks on which it can still be eaten. */
  readonly appleMovesIn?: number | null;
  /** Each cue is in one frame only. */
  readonly cues: readonly Cue[];
  /** Seats; empty until the match is over. */
  readonly winners: readonly number[];
  /** The seat that is alone in front. */
  readonly leader: number | null;
  /** In the last seconds of a match, how many are left; otherwise null. */
  readonly lastSeconds: number | null;
  readonly podium: readonly PodiumStep[];
}
