import type { Board } from "./board.ts";
import { WEIGHTS } from "./weights.ts";

/** In cells: how far from an edge, and from a rival, we feel at ease. */
const EDGE_REACH = 3;
const RIVAL_REACH = 8;

/** Most crashes begin beside a wall or a body with a rival near, long before any search can see them. */
export function exposure(board: Board, cell: number): number {
  if (board.rivals.length === 0) return 0;
  const blocked = board.steps.filter((step) => !board.isOpen(cell + step, 3)).length;

  const { x, y } = board.cellAt(cell);
  const nearEdge = (at: number, size: number): number =>
    Math.max(0, 1 - Math.min(at, size - 1 - at) / EDGE_REACH) ** 2;
  const edge = nearEdge(x, board.field.width) + nearEdge(y, board.field.height);
  const nearest = Math.min(...board.rivals.map(({ head }) => board.movesBetween(head, cell)));
  return WEIGHTS.hemmedIn * blocked + WEIGHTS.pinned * edge * Math.max(0, 1 - nearest / RIVAL_REACH);
}
