import { type Field, type HunterPlan, indexOf, UNREACHABLE } from "@zmeika/rules";

/**
 * Four bytes for each cell, row by row: the low and high bytes of the first plan's moves, whether
 * it has any, and the number from 1 of the first hunter whose path crosses the cell.
 */
export function writePlanCells(cells: Uint8Array, field: Field, plans: readonly HunterPlan[]): void {
  cells.fill(0);
  plans[0]?.moves.forEach((moves, index) => {
    if (moves === UNREACHABLE) return;
    cells[4 * index] = moves & 255;
    cells[4 * index + 1] = moves >> 8;
    cells[4 * index + 2] = 1;
  });
  plans.forEach(({ path }, hunter) => {
    for (const cell of path) cells[4 * indexOf(field, cell) + 3] ||= hunter + 1;
  });
}
