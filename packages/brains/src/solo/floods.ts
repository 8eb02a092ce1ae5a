import { NEVER } from "@zmeika/rules";
import type { Trail } from "./trail.ts";

/**
 * Counts the steps from `source` to each cell. A cell counts only if it is open by move `by`, minus `haste` for
 * each step. Other cells get `NEVER`.
 */
function flood(trail: Trail, source: number, by: number, haste: number): Int16Array {
  const { opensOn, steps } = trail;
  const counts = new Int16Array(opensOn.length).fill(NEVER);
  const queue = [source];
  counts[source] = 0;
  for (const from of queue) {
    const count = (counts[from] ?? 0) + 1;
    for (const step of steps) {
      const cell = from + step;
      if (counts[cell] !== NEVER || (opensOn[cell] ?? NEVER) > by - haste * count) continue;
      counts[cell] = count;
      queue.push(cell);
    }
  }
  trail.work += queue.length;
  return counts;
}

/** Counts the moves from each cell to the apple, for a snake that must eat on move `eatsOn`. */
export function movesToApple(trail: Trail, apple: number, eatsOn: number): Int16Array {
  return flood(trail, apple, eatsOn, 1);
}

/** Checks whether free cells join the head to the tail. A snake can follow such a loop for ever. */
export function reachesTail(trail: Trail, tailOn: number): boolean {
  return flood(trail, trail.head, tailOn, 0)[trail.cells[tailOn - 1] ?? 0] !== NEVER;
}

/** Returns the fewest moves to each cell, or `NEVER`, assuming that the head could wait for the body to pass. */
export function arrivals(trail: Trail, tailOn: number): Int16Array {
  const { opensOn, steps, cells, head } = trail;
  const moves = new Int16Array(opensOn.length).fill(NEVER);
  moves[head] = 0;
  let front = [head];
  for (let move = 1; front.length > 0 || move <= trail.length; move++) {
    const opened = tailOn + move - 1;
    const next: number[] = [];
    const enter = (cell: number): void => {
      if (moves[cell] !== NEVER || (opensOn[cell] ?? NEVER) > opened) return;
      moves[cell] = move;
      next.push(cell);
    };
    for (const from of front) for (const step of steps) enter(from + step);
    const vacated = cells[opened - 1];
    if (vacated && steps.some((step) => (moves[vacated + step] ?? NEVER) < move)) enter(vacated);
    front = next;
  }
  trail.work += 2 * trail.area;
  return moves;
}

/** Adds up the moves to all the cells on which the next apple may appear. */
export function remoteness(trail: Trail, tailOn: number): number {
  const moves = arrivals(trail, tailOn);
  let sum = 0;
  for (let cell = 0; cell < moves.length; cell++) if (trail.opening(cell) < tailOn) sum += moves[cell] ?? 0;
  return sum;
}
