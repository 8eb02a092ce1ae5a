import type { Cell } from "@zmeika/rules";

/** Packs x and y into 7 bits each. They count from -1, so that a crash just outside the field fits too. */
export function packCell({ x, y }: Cell): number {
  return (x + 1) | ((y + 1) << 7);
}

export function unpackCell(code: number): Cell {
  return { x: (code & 0x7f) - 1, y: ((code >> 7) & 0x7f) - 1 };
}
