import type { Cell, Direction } from "../grid/grid.ts";
import { moveOn } from "./orders.ts";
import type { Remains, World, WorldSnake } from "./world.ts";

/** A player sees this many cells to each side of their head: 11 × 9 in all. */
export const WINDOW_REACH = { x: 5, y: 4 } as const;
/** They are told of one cell more, so that what comes into view can glide in. */
export const WINDOW_MARGIN = 1;

export interface VisibleSnake {
  readonly number: number;
  /** Head first; null for each cell that is out of sight. */
  readonly body: readonly (Cell | null)[];
  /** The way of its coming move, or else of its last. */
  readonly facing: Direction;
  readonly struckOn: number | null;
}

/** Every position that one player may be told. */
export interface Sight {
  /** The others, as far as they show. */
  readonly glimpses: readonly VisibleSnake[];
  readonly remains: readonly Remains[];
}

export function isInWindow(eye: Cell, { x, y }: Cell, margin = 0): boolean {
  return Math.abs(x - eye.x) <= WINDOW_REACH.x + margin && Math.abs(y - eye.y) <= WINDOW_REACH.y + margin;
}

/** The others who are told which way this snake faces. */
export function onlookersOf(world: World, snake: WorldSnake): WorldSnake[] {
  return world.snakes.filter((other) => other !== snake && isInWindow(other.eye, snake.eye, WINDOW_MARGIN));
}

export function sightOf(world: World, viewer: WorldSnake): Sight {
  const shows = (cell: Cell): boolean => isInWindow(viewer.eye, cell, WINDOW_MARGIN);
  const glimpses = world.snakes
    .filter((other) => other !== viewer && other.body.some(shows))
    .map((other) => ({
      number: other.number,
      body: other.body.map((cell) => (shows(cell) ? cell : null)),
      // What a hidden head is doing is not told either.
      facing: shows(other.eye) ? (moveOn(other, world.tick + 1) ?? other.facing) : ("down" as const),
      struckOn: shows(other.eye) ? other.struckOn : null,
    }));
  return { glimpses, remains: world.remains.filter(({ cell }) => shows(cell)) };
}
