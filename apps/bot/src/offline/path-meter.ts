import { distanceField, indexOf, type Match, sameCell, snakeIn, UNREACHABLE, wallsOf } from "@zmeika/rules";

/** The way to one apple. */
export interface Trip {
  readonly moves: number;
  readonly shortest: number;
  /** The snake's length on the way. */
  readonly length: number;
}

/** Feed it every tick of a match. It returns a trip on the ticks when the snake in `seat` takes an apple. */
export function pathMeter(seat: number): (before: Match, after: Match) => Trip | null {
  let outset: Match | undefined;
  return (before, after) => {
    const [was, is] = [snakeIn(before, seat), snakeIn(after, seat)];
    if (!was || !is) return null;
    if (!outset || was.standing) outset = before;
    const from = outset;
    if (!sameCell(before.apple, after.apple) || is.crashes > was.crashes) outset = undefined;
    if (is.apples === was.apples) return null;
    const moves = after.tick - from.tick;
    const shortest = shortestPath(from, seat);
    // A way may open that was not there at the outset, when a rival crashes.
    return shortest === UNREACHABLE
      ? null
      : { moves, shortest: Math.min(shortest, moves), length: was.body.length };
  };
}

/** Round the walls and the bodies as they lie, each cell opening when its tail has left. Hunters move, so they do not count. */
function shortestPath(match: Match, seat: number): number {
  const { settings, snakes, apple } = match;
  const head = snakeIn(match, seat)?.body[0];
  if (!head || !apple) return UNREACHABLE;
  const opensOn = wallsOf(match);
  for (const { body, pausedFor } of snakes) {
    body.forEach((cell, index) => (opensOn[indexOf(settings, cell)] = body.length - index + pausedFor));
  }
  return distanceField(settings, opensOn, [head]).moves[indexOf(settings, apple)] ?? UNREACHABLE;
}
