import { type Field, type HunterPlan, indexOf, UNREACHABLE } from "@zmeika/rules";

/**
 * Writes four bytes for each cell, row by row: the low and high bytes of the distance, 1 if the cell is reachable,
 * and the hunter's number (from 1) if the cell is on its path.
 */
export function writePlanCells(cells: Uint8Array, field: Field, plan: HunterPlan, hunter: number): void {
  cells.fill(0);
  plan.moves.forEach((moves, index) => {
    if (moves === UNREACHABLE) return;
    cells[4 * index] = moves & 255;
    cells[4 * index + 1] = moves >> 8;
    cells[4 * index + 2] = 1;
  });
  for (const cell of plan.path) cells[4 * indexOf(field, cell) + 3] = hunter + 1;
}
