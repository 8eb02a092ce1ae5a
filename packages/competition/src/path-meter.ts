import { distanceField, indexOf, type Match, sameCell, snakeIn, UNREACHABLE, wallsOf } from "@zmeika/rules";

/** A Trip is a snake's way to one apple. */
export interface Trip {
  readonly moves: number;
  readonly shortest: number;
  /** This is the snake's length during the trip. */
  readonly length: number;
}

/** Returns a function to call on every tick. That function returns a trip when the snake in `seat` takes an apple. */
export function pathMeter(seat: number): (before: Match, after: Match) => Trip | null {
  let outset: Match | undefined;
  return (before, after) => {
    const was = snakeIn(before, seat);
    const is = snakeIn(after, seat);
    if (!was || !is) return null;
    if (!outset || was.standing) outset = before;
    const from = outset;
    if (!sameCell(before.apple, after.apple) || is.crashes > was.crashes) outset = undefined;
    if (is.apples === was.apples) return null;
    const moves = after.tick - from.tick;
    const shortest = shortestPath(from, seat);
    // When a rival crashes, a path may open that did not exist at the start of the trip.
    return shortest === UNREACHABLE
      ? null
      : { moves, shortest: Math.min(shortest, moves), length: was.body.length };
  };
}

/**
 * The path avoids walls and bodies, and a body's cell is free once the tail has left it. Hunters move, so they are
 * ignored.
 */
function shortestPath(match: Match, seat: number): number {
  const { settings, apple } = match;
  const head = snakeIn(match, seat)?.body[0];
  if (!head || !apple) return UNREACHABLE;
  return distanceField(settings, opensOnIn(match), [head]).moves[indexOf(settings, apple)] ?? UNREACHABLE;
}

/** Returns, for each cell, the number of ticks until a snake can enter it. */
export function opensOnIn(match: Match): ReturnType<typeof wallsOf> {
  const opensOn = wallsOf(match);
  for (const { body, pausedFor } of match.snakes)
    body.forEach((cell, index) => (opensOn[indexOf(match.settings, cell)] = body.length - index + pausedFor));
  return opensOn;
}
