import { MapError } from "./problems.ts";

/** A line of a map's file, with one character a cell. */
export interface Row {
  readonly line: number;
  readonly marks: readonly string[];
  readonly columnOf: (index: number) => number;
}

/** Without trailing spaces, and without the empty lines before and after. */
export function rowsOf(text: string, file: string): Row[] {
  if (/[\0\ufffd]/.test(text)) throw new MapError(file, null, [{ code: "notText", cell: null }]);
  const columnOf = (index: number): number => index + 1;
  const rows = text
    .replace(/^\ufeff/, "")
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ line: index + 1, marks: Array.from(line.trimEnd()), columnOf }));
  const first = rows.findIndex(isDrawn);
  if (first < 0) throw new MapError(file, null, [{ code: "empty", cell: null }]);
  return rows.slice(first, rows.findLastIndex(isDrawn) + 1);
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
