import stringWidth from "string-width";

/** Columns are aligned to the right, except for those in `leftColumns`. */
export function textTable(
  rows: readonly (readonly (string | number)[])[],
  leftColumns: readonly number[],
): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => stringWidth(String(row[column] ?? ""))));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string | number, column: number): string => {
    const gap = " ".repeat((widths[column] ?? 0) - stringWidth(String(cell)));
    return leftColumns.includes(column) ? `${cell}${gap}` : `${gap}${cell}`;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
