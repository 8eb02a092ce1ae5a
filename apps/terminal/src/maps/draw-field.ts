import type { Cell } from "@zmeika/rules";

export interface Mark {
  readonly cell: Cell;
  readonly symbol: string;
}

/** Rows of one character a cell, in a frame, with `marks` on top; a later mark hides an earlier one. */
export function drawField(rows: readonly string[], marks: readonly Mark[]): string {
  const symbols = new Map(marks.map(({ cell, symbol }) => [`${cell.x},${cell.y}`, symbol]));
  // A character is about twice as tall as it is wide, so a cell takes two columns.
  const lines = rows.map((row, y) =>
    Array.from(row, (ground, x) => symbols.get(`${x},${y}`) ?? ground).join(" "),
  );
  const edge = `${"# ".repeat((rows[0]?.length ?? 0) + 1)}#`;
  return [edge, ...lines.map((line) => `# ${line} #`), edge].join("\n");
}
