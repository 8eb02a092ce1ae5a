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
  /** The seat of the other snake, for `body` and `head-on`. */
  readonly culprit: number | null;
  /** Where the head was when it crashed; just outside the field for its border. */
  readonly cell: Cell;
}

export interface Snake {
  /** 0 to 3. It identifies the snake and chooses its corner. */
  readonly seat: number;
  /** Head first; empty while off the board. */
  readonly body: readonly Cell[];
  /** The way it last moved, or faces after a respawn. */
  readonly heading: Direction;
  readonly turns: readonly Turn[];
  readonly score: number;
  /** Coming ticks on which it stands still. */
  readonly pausedFor: number;
  /** It has not moved since it last stood still: before the start, in a pause, or while away. */
  readonly standing: boolean;
  /** Its player's connection is lost. */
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
  /** Coming ticks on which it does not move. */
  readonly restingFor: number;
}

export const END_REASONS = ["time", "last-standing", "abandoned"] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Outcome {
  readonly reason: EndReason;
  /** Seats. Several are a draw between them; there are none when everybody left. */
  readonly winners: readonly number[];
}

/** How the race for the present apple has gone. */
export interface Stall {
  /** The fewest moves that a head has been from it. */
  readonly closest: number;
  /** The count toward the stall limit, in parts of a move. */
  readonly idle: number;
  /** The seat that alone has a way to it, or was the last to have one. */
  readonly keeper: number | null;
}

export const NO_STALL: Stall = { closest: NEVER, idle: 0, keeper: null };

export interface Match {
  readonly settings: Settings;
  /** Null on an open field. */
  readonly map: GameMap | null;
  /** The last tick played; 0 before the start. */
  readonly tick: number;
  readonly snakes: readonly Snake[];
  readonly hunters: readonly Hunter[];
  readonly apple: Cell | null;
  /** While the apple is about to move, the coming ticks on which it can still be eaten. */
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

// These two are for what happens on every tick. With a spread, V8 keeps making new shapes and falls off its fast paths.

export function snakeWith(snake: Snake, changes: Partial<Snake>): Snake {
  const { seat, body, heading, turns, score, pausedFor, standing, away, ticksAway, left } = snake;
  const { apples, crashes, lastCrash } = snake;
  const copy: Snake = {
    seat,
    body,
    heading,
    turns,
    score,
    pausedFor,
    standing,
    away,
    ticksAway,
    left,
    apples,
    crashes,
    lastCrash,
  };
  return Object.assign(copy, changes);
}

export function matchWith(
  { settings, map, tick, snakes, hunters, apple, appleMovesIn, stall, outcome }: Match,
  changes: Partial<Match>,
): Match {
  const copy: Match = { settings, map, tick, snakes, hunters, apple, appleMovesIn, stall, outcome };
  return Object.assign(copy, changes);
}

/** Returns the same match when `change` returns the same snake, so callers can tell that nothing happened. */
export function changeSnake(match: Match, seat: number, change: (snake: Snake) => Snake): Match {
  const snakes = match.snakes.map((snake) => (snake.seat === seat ? change(snake) : snake));
  return snakes.every((snake, index) => snake === match.snakes[index]) ? match : matchWith(match, { snakes });
}
