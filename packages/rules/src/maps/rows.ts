import { MapError } from "./problems.ts";

/** One line of a map file, with one character for each cell. */
export interface Row {
  readonly line: number;
  readonly marks: readonly string[];
  readonly columnOf: (index: number) => number;
}

/** Splits the text into rows. Trailing spaces, and empty lines at the start and the end, are dropped. */
export function rowsOf(text: string, file: string): Row[] {
  if (/[\0\ufffd]/.test(text)) throw new MapError(file, null, [{ code: "notText", cell: null }]);
  const columnOf = (index: number): number => index + 1;
  const rows = linesOf(text).map((line, index) => ({
    line: index + 1,
    marks: Array.from(line.trimEnd()),
    columnOf,
  }));
  const first = rows.findIndex(isDrawn);
  if (first < 0) throw new MapError(file, null, [{ code: "empty", cell: null }]);
  return rows.slice(first, rows.findLastIndex(isDrawn) + 1);
}

export function linesOf(text: string): string[] {
  return text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
}

export function isDrawn({ marks }: Row): boolean {
  return marks.length > 0;
}

export function isFramed(rows: readonly Row[]): boolean {
  const width = rows[0]?.marks.length ?? 0;
  const isBorder = (x: number, y: number): boolean =>
    x === 0 || y === 0 || x === width - 1 || y === rows.length - 1;
  return (
    width > 2 &&
    rows.length > 2 &&
    rows.every(
      ({ marks }, y) => marks.length === width && marks.every((mark, x) => mark === "#" || !isBorder(x, y)),
    )
  );
}
