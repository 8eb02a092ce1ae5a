// Reads a map that a spreadsheet or a script has saved, with a separator between the cells.
import { MapError } from "./problems.ts";
import { isDrawn, isFramed, linesOf, type Row } from "./rows.ts";

const SEPARATORS = ["\t", ",", ";"];

/** Returns null if the text is not such a table. Throws a `MapError` if a field holds more than one character. */
export function sheetRows(text: string, file: string): readonly Row[] | null {
  // A row of cells has separators, so a line of spaces is not a row. Excel may name the separator in a first line.
  const lines = linesOf(text).flatMap((written, index) =>
    /^ *$|^"?sep=."?\s*$/i.test(written) ? [] : [{ written, line: index + 1 }],
  );
  const drawn = lines.filter(({ written }) => written.trim() !== "");
  const separator = SEPARATORS.find((each) => {
    const tabular = drawn.filter(
      ({ written }) => written.includes(each) && written.split(each).every(isCell),
    );
    return tabular.length > drawn.length / 2;
  });
  if (separator === undefined) return null;
  const rows = lines
    .filter(({ written }) => written.includes(separator) || written.trim() !== "")
    .map(({ written, line }): Row => {
      const fields = written.split(separator);
      const columnOf = (index: number): number => fields.slice(0, index).join("").length + index + 1;
      const crowded = fields.findIndex((field) => !isCell(field));
      if (crowded >= 0)
        throw new MapError(file, { line, column: columnOf(crowded) }, [{ code: "crowdedField", cell: null }]);
      return { line, marks: fields, columnOf };
    });
  return drawingIn(rows).map((row) => ({ ...row, marks: row.marks.map((mark) => mark || ".") }));
}

/** An empty field is a floor cell, unless a frame or a floor that is written out shows where the map ends. */
function drawingIn(table: readonly Row[]): readonly Row[] {
  const read = (markOf: (field: string) => string): Row[] =>
    table.map((row) => ({ ...row, marks: row.marks.map(markOf) }));
  const plain = read(contentOf);
  const bare = withoutMargins(plain).filter(isDrawn);
  if (isFramed(bare)) return bare;
  // If the marks have spaces around them, a field of spaces is only an empty field with the same padding.
  const isPadded = table.some(({ marks }) => marks.some((field) => /^\s+\S|\S\s+$/.test(field)));
  const spaced = read((field) => contentOf(field) || ((isPadded ? field.trim() : field) && "."));
  const dotted = [plain, spaced].find((rows) => countIn(rows, ".") > countIn(rows, ""));
  return dotted ? withoutMargins(dotted) : plain;
}

function countIn(rows: readonly Row[], mark: string): number {
  return rows.flatMap(({ marks }) => marks.filter((each) => each === mark)).length;
}

function contentOf(field: string): string {
  const trimmed = field.trim();
  return /^".*"$/.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

function isCell(field: string): boolean {
  return contentOf(field).length <= 1;
}

/** Drops the empty rows and fields around the drawing. An empty row inside it stays, so that no wall moves. */
function withoutMargins(rows: readonly Row[]): Row[] {
  const isFilled = ({ marks }: Row): boolean => marks.some(Boolean);
  const left = rows
    .filter(isFilled)
    .reduce((least, { marks }) => Math.min(least, marks.findIndex(Boolean)), Infinity);
  return rows
    .slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1)
    .map(({ line, marks, columnOf }) => ({
      line,
      marks: marks.slice(left, marks.findLastIndex(Boolean) + 1),
      columnOf: (index) => columnOf(index + left),
    }));
}
