import type { Cell, Direction } from "../grid/grid.ts";
import { moveOn } from "./orders.ts";
import type { Remains, World, WorldSnake } from "./world.ts";

/** A player sees this many cells to each side of the head, which makes a window of 11 × 9 cells. */
export const WINDOW_REACH = { x: 5, y: 4 } as const;
/** The server sends one more cell on each side, so that snakes can glide into view. */
export const WINDOW_MARGIN = 1;

export interface VisibleSnake {
  readonly number: number;
  /** The head comes first. Each cell that is out of sight is null. */
  readonly body: readonly (Cell | null)[];
  /** The direction of the snake's next move, or of its last move if none is queued. */
  readonly facing: Direction;
  readonly struckOn: number | null;
}

/** Holds every position that the server may send to one player. */
export interface Sight {
  /** The visible parts of the other snakes. */
  readonly glimpses: readonly VisibleSnake[];
  readonly remains: readonly Remains[];
}

export function isInWindow(eye: Cell, { x, y }: Cell, margin = 0): boolean {
  return Math.abs(x - eye.x) <= WINDOW_REACH.x + margin && Math.abs(y - eye.y) <= WINDOW_REACH.y + margin;
}

/** Returns the other snakes whose players are told which way this snake faces. */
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
      // If a head is out of sight, its direction and its strikes are hidden too.
      facing: shows(other.eye) ? (moveOn(other, world.tick + 1) ?? other.facing) : ("down" as const),
      struckOn: shows(other.eye) ? other.struckOn : null,
    }));
  return { glimpses, remains: world.remains.filter(({ cell }) => shows(cell)) };
}
