import { ahead, type Cell, DIRECTIONS, indexOf, isInside } from "../grid/grid.ts";
import { type Match, matchWith, NO_STALL } from "./match.ts";
import { ticksIn } from "./settings.ts";

/** While two snakes have a path to the apple, this many moves without progress count as one. */
const OPEN_SLOWNESS = 6;
const WARNING_SECONDS = 1;

/** All searches share these arrays, because allocating them on each tick would cost more than the search. */
let shared = arraysFor(0);

function arraysFor(cells: number): { closed: Int16Array; beside: Uint8Array; reached: Uint16Array } {
  return { closed: new Int16Array(cells), beside: new Uint8Array(cells), reached: new Uint16Array(cells) };
}

/** Counts a tick on which the apple was not eaten. At the stall limit, it starts the apple's countdown. */
export function watchApple(match: Match): Match {
  const { settings, snakes, apple, stall, tick } = match;
  if (!apple || settings.stallLimit === 0 || snakes.length < 2) return match;
  // A crash resets the record, because the crashed snake may be the one that came closest.
  const record = snakes.some(({ lastCrash }) => lastCrash?.tick === tick) ? NO_STALL.closest : stall.closest;
  const { closest, seats } = pathsTo(apple, match, record);
  if (closest < record)
    return matchWith(match, { stall: { closest, idle: stall.idle, keeper: stall.keeper } });

  const isOpen = seats.size > 1;
  const idle = stall.idle + (isOpen ? 1 : OPEN_SLOWNESS);
  // A snake that circles the apple sometimes has no path to it either, but that snake is still the keeper.
  const [keeper = stall.keeper] = isOpen ? [null] : seats;
  const isDue = idle >= settings.stallLimit * OPEN_SLOWNESS;
  return matchWith(match, {
    stall: { closest: record, idle, keeper },
    appleMovesIn: isDue ? ticksIn(settings, WARNING_SECONDS) : null,
  });
}

/**
 * Searches outwards from the apple, around walls and bodies, for the nearest head and the seats that have a path.
 * This runs on every tick, so it stops at the second seat, or at a head that is nearer than `record`.
 */
function pathsTo(apple: Cell, match: Match, record: number): { closest: number; seats: Set<number> } {
  const { settings, snakes, map } = match;
  const { width } = settings;
  const cells = width * settings.height;
  if (shared.closed.length < cells) shared = arraysFor(cells);
  // In `beside`, each cell has one bit for each seat whose head is next to the cell.
  const { closed, beside, reached } = shared;
  if (map) closed.set(map.opensOn);
  else closed.fill(0, 0, cells);
  beside.fill(0, 0, cells);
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
  let end = enter(closed, reached, 0, indexOf(settings, apple));
  for (let moves = 1, read = 0; read < end && seats.size < 2 && closest >= record; moves++) {
    for (const edgeEnd = end; read < edgeEnd; read++) {
      const index = reached[read] ?? 0;
      const heads = beside[index];
      if (heads) {
        // The search stops here. Otherwise a ring with a gap in front of its head would count as open.
        for (const { seat } of snakes) if (heads & (1 << seat)) seats.add(seat);
        closest = Math.min(closest, moves);
        continue;
      }
      const x = index % width;
      if (index >= width) end = enter(closed, reached, end, index - width);
      if (index + width < cells) end = enter(closed, reached, end, index + width);
      if (x > 0) end = enter(closed, reached, end, index - 1);
      if (x < width - 1) end = enter(closed, reached, end, index + 1);
    }
  }
  return { closest, seats };
}

/** Adds the cell to the queue if the cell is open, and returns the queue's new length. */
function enter(closed: Int16Array, reached: Uint16Array, end: number, index: number): number {
  if (closed[index] !== 0) return end;
  closed[index] = 1;
  reached[end] = index;
  return end + 1;
}
