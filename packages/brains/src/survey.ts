import {
  ahead,
  type Direction,
  DIRECTIONS,
  indexOf,
  isInside,
  movesBetween,
  NEVER,
  OPPOSITE,
} from "@zmeika/rules";
import type { Cell, SnakeView, View } from "./view.ts";

export interface Option {
  readonly direction: Direction;
  readonly cell: Cell;
}

/** Returns, for each cell, the first move from now on which a head may enter the cell. */
export function openingMoves(view: View): Int16Array {
  const opensOn = new Int16Array(view.width * view.height);
  for (const wall of view.walls) opensOn[indexOf(view, wall)] = NEVER;
  for (const hunter of view.hunters) opensOn[indexOf(view, hunter)] = NEVER;
  for (const { id, body, pausedFor } of view.snakes) {
    // If a rival eats the apple, its tail stays where it is.
    const mayGrow = id !== view.you && body[0] && view.apple && movesBetween(body[0], view.apple) === 1;
    body.forEach((cell, index) => {
      opensOn[indexOf(view, cell)] = body.length - index + pausedFor + (mayGrow ? 1 : 0);
    });
  }
  return opensOn;
}

/** Returns the moves that do not crash into a wall, a body or a hunter. */
export function safeOptions(
  view: View,
  { body: [head], heading, pausedFor }: SnakeView,
  opensOn: Int16Array,
): Option[] {
  if (!head) return [];
  // Going straight comes first, so that it wins ties.
  return [heading, ...DIRECTIONS.filter((turn) => turn !== heading && turn !== OPPOSITE[heading])]
    .map((direction) => ({ direction, cell: ahead(head, direction) }))
    .filter(({ cell }) => isInside(view, cell) && (opensOn[indexOf(view, cell)] ?? NEVER) <= 1 + pausedFor);
}

export function ownSnake(view: View): SnakeView {
  const own = view.snakes.find(({ id }) => id === view.you);
  if (!own) throw new Error(`The view has no snake ${view.you}`);
  return own;
}

export function rivalsOf(view: View): SnakeView[] {
  return view.snakes.filter(({ id, body }) => id !== view.you && body.length > 0);
}

/** Returns the item with the highest worth. In a tie, the first one wins. */
export function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}
