import { scramble } from "../scramble.ts";
import { bestOf } from "../survey.ts";
import { reachesTail, remoteness } from "./floods.ts";
import type { Trail } from "./trail.ts";

/** For each way out of a snake that is cut off from its tail. */
const ESCAPE_WORK = 30_000;
/** Beside `scramble`, which can outweigh it, or a snake might go round the same loop for ever. */
const HUGGING = 0x4000;

/** The next cell for a snake without a route. It keeps a loop back to its tail, and eats only if it must. */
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

/** The most moves that the snake is found to last by way of this cell. With a loop regained, that is for ever. */
function survival(trail: Trail, cell: number, apple: number | undefined, until: number): number {
  if (cell === apple || trail.work > until) return trail.moves;
  trail.advance(cell);
  let most = reachesTail(trail, trail.moves + 1) ? Infinity : trail.moves;
  for (const next of trail.exits().sort((a, b) => trail.closedAround(b) - trail.closedAround(a)))
    if (most < Infinity) most = Math.max(most, survival(trail, next, apple, until));
  trail.retreat();
  return most;
}
