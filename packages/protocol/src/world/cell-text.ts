import type { Cell } from "@zmeika/rules";

// A body in a world is short, and any part may be hidden, so the whole body is sent. Each cell is two characters with
// the codes x + 1 and y + 1. Both codes are 127 for a hidden cell.

const HIDDEN = "\x7f\x7f";

export function spellCells(cells: readonly (Cell | null)[]): string {
  return cells.map((cell) => (cell ? String.fromCharCode(cell.x + 1, cell.y + 1) : HIDDEN)).join("");
}

export function readCells(text: string): (Cell | null)[] {
  return Array.from({ length: text.length / 2 }, (_, index) =>
    text.startsWith(HIDDEN, index * 2)
      ? null
      : { x: text.charCodeAt(index * 2) - 1, y: text.charCodeAt(index * 2 + 1) - 1 },
  );
}
