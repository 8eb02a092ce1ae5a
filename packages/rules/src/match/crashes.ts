import { type Cell, sameCell } from "../grid/grid.ts";
import { isSolid } from "../maps/game-map.ts";
import type { Crash, Match, Snake } from "./match.ts";

/** A snake after every head has moved, with where its own came from; null if it stood still. */
export interface Move {
  readonly snake: Snake;
  readonly from: Cell | null;
}

/** Judges one snake on the board where all have moved and none has been taken off yet. */
export function findCrash(board: Match, move: Move, moves: readonly Move[]): Crash | null {
  const { tick, hunters } = board;
  const [cell] = move.snake.body;
  if (!cell) return null;
  if (isSolid(board, cell)) return { tick, cell, cause: "wall", culprit: null };

  const opponent = moves.find((other) => other !== move && meetHeadOn(move, other));
  if (opponent) return { tick, cell, cause: "head-on", culprit: opponent.snake.seat };

  if (hunters.some((hunter) => sameCell(hunter.cell, cell)))
    return { tick, cell, cause: "hunter", culprit: null };

  const struck = moves.find(({ snake }) => snake.body.some((part, i) => i > 0 && sameCell(part, cell)));
  if (!struck) return null;
  return struck === move
    ? { tick, cell, cause: "self", culprit: null }
    : { tick, cell, cause: "body", culprit: struck.snake.seat };
}

function meetHeadOn(a: Move, b: Move): boolean {
  const [headA] = a.snake.body;
  const [headB] = b.snake.body;
  const swapped = sameCell(headA, b.from) && sameCell(headB, a.from);
  return swapped || sameCell(headA, headB);
}
