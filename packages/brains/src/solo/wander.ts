import { scramble } from "../scramble.ts";
import { bestOf } from "../survey.ts";
import { reachesTail, remoteness } from "./floods.ts";
import type { Trail } from "./trail.ts";

/** A snake that is cut off from its tail may spend this much work on each exit. */
const ESCAPE_WORK = 30_000;
/**
 * This bonus for a closed neighbour is small enough for `scramble` to outweigh it. Otherwise a snake might repeat
 * the same loop for ever.
 */
const HUGGING = 0x4000;

/** Chooses the next cell for a snake without a route. The snake keeps a path to its tail, and eats only if it must. */
export function wander(trail: Trail, apple: number | undefined): number | undefined {
  const exits = trail.exits();
  const safe = exits.filter((cell) => trail.after([cell], () => reachesTail(trail, cell === apple ? 1 : 2)));
  if (safe.length === 0)
    return bestOf(exits, (cell) => survival(trail, cell, apple, trail.work + ESCAPE_WORK));
  return bestOf(safe, (cell) => {
    if (apple === undefined) return trail.after([cell], () => -remoteness(trail, 2)) ?? 0;
    return cell === apple ? -1 : HUGGING * trail.closedAround(cell) + scramble(trail.seed + cell);
  });
}

/**
 * Returns how many moves the snake can survive after entering this cell, or Infinity if it can reach its tail
 * again.
 */
function survival(trail: Trail, cell: number, apple: number | undefined, until: number): number {
  if (cell === apple || trail.work > until) return trail.moves;
  trail.advance(cell);
  let most = reachesTail(trail, trail.moves + 1) ? Infinity : trail.moves;
  for (const next of trail.exits().sort((a, b) => trail.closedAround(b) - trail.closedAround(a)))
    if (most < Infinity) most = Math.max(most, survival(trail, next, apple, until));
  trail.retreat();
  return most;
}
