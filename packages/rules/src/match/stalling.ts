import { ahead, type Cell, DIRECTIONS, indexOf, isInside } from "../grid/grid.ts";
import { wallsOf } from "../maps/game-map.ts";
import { type Match, matchWith, NO_STALL } from "./match.ts";
import { ticksIn } from "./settings.ts";

/** While two snakes have a way to the apple, so many idle moves count as one. */
const OPEN_SLOWNESS = 6;
const WARNING_SECONDS = 1;

/** Every flood uses this one, so that a tick need not make its own. */
let queue = new Uint16Array(0);

/** Counts a tick on which the apple stayed uneaten, and starts its countdown at the stall limit. */
export function watchApple(match: Match): Match {
  const { settings, snakes, apple, stall, tick } = match;
  if (!apple || settings.stallLimit === 0 || snakes.length < 2) return match;
  // The snake that had come closest may be the one that crashed.
  const record = snakes.some(({ lastCrash }) => lastCrash?.tick === tick) ? NO_STALL.closest : stall.closest;
  const { closest, seats } = waysTo(apple, match, record);
  if (closest < record)
    return matchWith(match, { stall: { closest, idle: stall.idle, keeper: stall.keeper } });

  const isOpen = seats.size > 1;
  const idle = stall.idle + (isOpen ? 1 : OPEN_SLOWNESS);
  // At times the head of a ring has no way in either, and the apple is still in its keeping.
  const [keeper = stall.keeper] = isOpen ? [null] : seats;
  const isDue = idle >= settings.stallLimit * OPEN_SLOWNESS;
  return matchWith(match, {
    stall: { closest: record, idle, keeper },
    appleMovesIn: isDue ? ticksIn(settings, WARNING_SECONDS) : null,
  });
}

/**
 * Floods from the apple, round walls and bodies as they lie, for the nearest head and the seats that have a way.
 * It runs on every tick, so it stops at the second seat, or at a head that beats `record`.
 */
function waysTo(apple: Cell, match: Match, record: number): { closest: number; seats: Set<number> } {
  const { settings, snakes } = match;
  const { width } = settings;
  const closed = wallsOf(match);
  /** For each cell, a bit for each seat whose head is beside it. */
  const beside = new Uint8Array(closed.length);
  for (const { seat, body } of snakes) {
    for (const cell of body) closed[indexOf(settings, cell)] = 1;
    for (const direction of DIRECTIONS) {
      const cell = body[0] && ahead(body[0], direction);
      if (!cell || !isInside(settings, cell)) continue;
      beside[indexOf(settings, cell)] = (beside[indexOf(settings, cell)] ?? 0) | (1 << seat);
    }
  }

  const seats = new Set<number>();
  let closest = NO_STALL.closest;
  if (queue.length < closed.length) queue = new Uint16Array(closed.length);
  const reached = queue;
  let end = enter(closed, reached, 0, indexOf(settings, apple));
  for (let moves = 1, read = 0; read < end && seats.size < 2 && closest >= record; moves++) {
    for (const edgeEnd = end; read < edgeEnd; read++) {
      const index = reached[read] ?? 0;
      const heads = beside[index];
      if (heads) {
        // The flood ends here, or a ring with a gap in front of its head would pass for open.
        for (const { seat } of snakes) if (heads & (1 << seat)) seats.add(seat);
        closest = Math.min(closest, moves);
        continue;
      }
      const x = index % width;
      if (index >= width) end = enter(closed, reached, end, index - width);
      if (index + width < closed.length) end = enter(closed, reached, end, index + width);
      if (x > 0) end = enter(closed, reached, end, index - 1);
      if (x < width - 1) end = enter(closed, reached, end, index + 1);
    }
  }
  return { closest, seats };
}

/** Adds an open cell to the flood's queue, and returns the queue's new length. */
function enter(closed: Int16Array, reached: Uint16Array, end: number, index: number): number {
  if (closed[index] !== 0) return end;
  closed[index] = 1;
  reached[end] = index;
  return end + 1;
}
