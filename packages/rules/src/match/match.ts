import { NEVER } from "../grid/distance-field.ts";
import type { Cell, Direction } from "../grid/grid.ts";
import type { GameMap } from "../maps/game-map.ts";
import type { Turn } from "../players.ts";
import type { Settings } from "./settings.ts";

export const START_LENGTH = 3;
export const COUNTDOWN_SECONDS = 3;

export const CRASH_CAUSES = ["wall", "self", "body", "head-on", "hunter"] as const;
export type CrashCause = (typeof CRASH_CAUSES)[number];

export interface Crash {
  readonly tick: number;
  readonly cause: CrashCause;
  /** For the causes `body` and `head-on`, this is the seat of the other snake. */
  readonly culprit: number | null;
  /** The cell of the head at the crash. For a crash into the border, this cell is just outside the field. */
  readonly cell: Cell;
}

export interface Snake {
  /** The seat, from 0 to 3, identifies the snake and decides its starting corner. */
  readonly seat: number;
  /** The head comes first. The body is empty while the snake is off the board. */
  readonly body: readonly Cell[];
  /** The direction of the snake's last move, or the direction in which it faces after a respawn. */
  readonly heading: Direction;
  readonly turns: readonly Turn[];
  readonly score: number;
  /** The number of ticks for which the snake will stand still. */
  readonly pausedFor: number;
  /** This is true before the start, during a pause and while the player is away, until the snake next moves. */
  readonly standing: boolean;
  /** The player has lost the connection. */
  readonly away: boolean;
  readonly ticksAway: number;
  readonly left: boolean;
  readonly apples: number;
  readonly crashes: number;
  readonly lastCrash: Crash | null;
}

export interface Hunter {
  readonly cell: Cell;
  readonly home: Cell;
  /** The number of ticks for which the hunter will not move. */
  readonly restingFor: number;
}

/** Only classic Snake ends with `crashed`, `filled` or `starved`. */
export const END_REASONS = ["time", "last-standing", "abandoned", "crashed", "filled", "starved"] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  readonly reason: EndReason;
  /** The seats of the winners. Several seats mean a draw. The list is empty if everybody left. */
  readonly winners: readonly number[];
}

/** Tracks the progress towards the current apple, for the stall limit. */
export interface Stall {
  /** The shortest distance so far from any head to the apple, in moves. */
  readonly closest: number;
  /** The moves without progress so far, counted in fractions of a move. */
  readonly idle: number;
  /** The only seat that has a path to the apple, or the last seat that had one. */
  readonly keeper: number | null;
}

export const NO_STALL: Stall = { closest: NEVER, idle: 0, keeper: null };

export interface Match {
  readonly settings: Settings;
  /** The map is null on an open field. */
  readonly map: GameMap | null;
  /** The last tick that was played. It is 0 before the start. */
  readonly tick: number;
  readonly snakes: readonly Snake[];
  readonly hunters: readonly Hunter[];
  readonly apple: Cell | null;
  /** When the apple is about to move, this is the number of ticks left in which to eat it. */
  readonly appleMovesIn: number | null;
  readonly stall: Stall;
  readonly outcome: Outcome | null;
}

export type MatchEvent =
  | { readonly type: "apple"; readonly seat: number; readonly tick: number; readonly cell: Cell }
  | ({ readonly type: "crash"; readonly seat: number } & Crash);

export function snakeIn(match: Match, seat: number | null): Snake | undefined {
  return match.snakes.find((snake) => snake.seat === seat);
}

// `snakeWith` and `matchWith` copy each field by name because they run on every tick. With an object spread, V8
// keeps creating new hidden classes and becomes much slower.

export function snakeWith(snake: Snake, changes: Partial<Snake>): Snake {
  return {
    seat: changes.seat ?? snake.seat,
    body: changes.body ?? snake.body,
    heading: changes.heading ?? snake.heading,
    turns: changes.turns ?? snake.turns,
    score: changes.score ?? snake.score,
    pausedFor: changes.pausedFor ?? snake.pausedFor,
    standing: changes.standing ?? snake.standing,
    away: changes.away ?? snake.away,
    ticksAway: changes.ticksAway ?? snake.ticksAway,
    left: changes.left ?? snake.left,
    apples: changes.apples ?? snake.apples,
    crashes: changes.crashes ?? snake.crashes,
    lastCrash: changes.lastCrash === undefined ? snake.lastCrash : changes.lastCrash,
  };
}

export function matchWith(match: Match, changes: Partial<Match>): Match {
  return {
    settings: changes.settings ?? match.settings,
    map: changes.map === undefined ? match.map : changes.map,
    tick: changes.tick ?? match.tick,
    snakes: changes.snakes ?? match.snakes,
    hunters: changes.hunters ?? match.hunters,
    apple: changes.apple === undefined ? match.apple : changes.apple,
    appleMovesIn: changes.appleMovesIn === undefined ? match.appleMovesIn : changes.appleMovesIn,
    stall: changes.stall ?? match.stall,
    outcome: changes.outcome === undefined ? match.outcome : changes.outcome,
  };
}

/** Returns the same match when `change` returns the same snake, so callers can tell that nothing happened. */
export function changeSnake(match: Match, seat: number, change: (snake: Snake) => Snake): Match {
  const snakes = match.snakes.map((snake) => (snake.seat === seat ? change(snake) : snake));
  return snakes.every((snake, index) => snake === match.snakes[index]) ? match : matchWith(match, { snakes });
}
