import { type Cell, sameCell } from "../grid/grid.ts";
import { isSolid } from "../maps/game-map.ts";
import type { Crash, Match, Snake } from "./match.ts";

/** A snake after its move. `from` is the cell that its head came from, or null if the snake stood still. */
export interface MovedSnake {
  readonly snake: Snake;
  readonly from: Cell | null;
}

/** Checks whether one snake has crashed. On `board`, all snakes have moved and none has been removed yet. */
export function findCrash(board: Match, move: MovedSnake, moves: readonly MovedSnake[]): Crash | null {
  const { tick, hunters } = board;
  const [cell] = move.snake.body;
  if (!cell) return null;
  if (isSolid(board, cell)) return { tick, cell, cause: "wall", culprit: null };

  for (const other of moves)
    if (other !== move && meetHeadOn(move, other))
      return { tick, cell, cause: "head-on", culprit: other.snake.seat };

  for (const hunter of hunters)
    if (sameCell(hunter.cell, cell)) return { tick, cell, cause: "hunter", culprit: null };

  for (const { snake } of moves) {
    if (!liesBehindHead(snake, cell)) continue;
    return snake === move.snake
      ? { tick, cell, cause: "self", culprit: null }
      : { tick, cell, cause: "body", culprit: snake.seat };
  }
  return null;
}

function liesBehindHead({ body }: Snake, cell: Cell): boolean {
  for (let index = 1; index < body.length; index++) if (sameCell(body[index], cell)) return true;
  return false;
}

function meetHeadOn(a: MovedSnake, b: MovedSnake): boolean {
  const headA = a.snake.body[0];
  const headB = b.snake.body[0];
  const swapped = sameCell(headA, b.from) && sameCell(headB, a.from);
  return swapped || sameCell(headA, headB);
}
