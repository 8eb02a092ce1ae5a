// People write maps with indents, extra spaces or spreadsheet separators. This file removes such formatting, but
// only where the text cannot mean anything else.
import { MAX_MAP_SIDE } from "./parse-map.ts";
import { MapError } from "./problems.ts";
import { isDrawn, isFramed, type Row, rowsOf } from "./rows.ts";
import { sheetRows } from "./sheet.ts";

/** `zmeika map` draws these marks on the floor for heads, bodies and the first apple. */
const START_MARKS = /[1-4o@]/;

/** Even with a frame and an empty line after each row, no valid map has this many lines. */
const MOST_LINES = 4 * MAX_MAP_SIDE;

/**
 * Returns the rows with one character for each cell. Throws a `MapError` if a line of the frame has the wrong
 * length, or if there are far too many lines.
 */
export function straighten(text: string, file: string): readonly Row[] {
  const written = rowsOf(text, file);
  const drawn = sheetRows(text, file) ?? written;
  if (drawn.length > MOST_LINES) {
    const position = { line: drawn[MAX_MAP_SIDE]?.line ?? 0, column: 1 };
    throw new MapError(file, position, [
      { code: "tooLarge", cell: { x: 0, y: MAX_MAP_SIDE }, values: { most: MAX_MAP_SIDE } },
    ]);
  }
  const rows = [dedented, singleSpaced, withoutSpacing, withoutStraySpaces].reduce(
    (each, undo) => undo(each),
    drawn,
  );
  checkFrame(rows, file);
  return rows;
}

/** If a map uses dots for the floor, its spaces and empty lines are only formatting. */
function hasDots(rows: readonly Row[]): boolean {
  return rows.some(({ marks }) => marks.includes("."));
}

function hasEdges(rows: readonly Row[]): boolean {
  return (
    rows.length > 2 &&
    [rows[0], rows.at(-1)].every((row) => /^(#{3,}|#( #){2,})$/.test(row?.marks.join("") ?? ""))
  );
}

function dedented(rows: readonly Row[]): readonly Row[] {
  const indentOf = ({ marks }: Row): number => marks.findIndex((mark) => mark.trim() !== "");
  const indent = rows.filter(isDrawn).reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const shifted = rows.map((row) => ({
    ...row,
    marks: row.marks.slice(indent),
    columnOf: (index: number) => index + indent + 1,
  }));
  const isDotted = hasDots(rows) && !shifted.some(({ marks }) => marks.includes(" "));
  return hasEdges(shifted) || isDotted || isSpaced(shifted) ? shifted : rows;
}

function singleSpaced(rows: readonly Row[]): readonly Row[] {
  const isDoubled = rows.length > 4 && rows.every((row, y) => isDrawn(row) === (y % 2 === 0));
  return isDoubled && (hasDots(rows) || hasEdges(rows)) ? rows.filter(isDrawn) : rows;
}

function isSpaced(rows: readonly Row[]): boolean {
  const isWide = rows.some(({ marks }) => marks.length > 4);
  // One line may be out of step with the others. The error message then points at that line.
  const slipped = rows.filter(({ marks }) => marks.some((mark, x) => x % 2 === 1 && mark !== " ")).length;
  if (hasEdges(rows)) return isWide && slipped <= 1 && rows[0]?.marks[1] === " ";
  const isWall = (mark = ""): boolean => /^[#Xx+]$/.test(mark);
  const isOutlined =
    rows.length > 4 &&
    rows.every(({ marks }) => isWall(marks[0])) &&
    [rows[0], rows.at(-1)].every((row) => row?.marks.every((mark, x) => x % 2 === 1 || isWall(mark)));
  return isWide && slipped === 0 && (hasDots(rows) || isOutlined);
}

/** In a map with dots, removes uneven indents and gaps if that leaves all lines the same length. */
function withoutStraySpaces(rows: readonly Row[]): readonly Row[] {
  const isLayout = ({ marks }: Row): boolean =>
    !marks.join("").trim().includes(" ") || !/\S\S/.test(marks.join(""));
  const packed = rows.map(({ line, marks, columnOf }): Row => {
    const kept = [...marks.keys()].filter((x) => marks[x] !== " ");
    return {
      line,
      marks: kept.map((x) => marks[x] ?? ""),
      columnOf: (index) => columnOf(kept[index] ?? index),
    };
  });
  const isEven = packed.every(({ marks }) => marks.length === packed[0]?.marks.length);
  return rows.length > 4 && hasDots(rows) && isEven && rows.every(isLayout) ? packed : rows;
}

function withoutSpacing(rows: readonly Row[]): readonly Row[] {
  if (!isSpaced(rows)) return rows;
  const isInFrame = hasEdges(rows);
  return rows.map(({ line, marks, columnOf }) => {
    const isEven = marks.every((mark, x) => x % 2 === 0 || mark === " ");
    const kept = [...marks.keys()].filter((x) => (isEven ? x % 2 === 0 : marks[x] !== " "));
    return {
      line,
      marks: kept.map((x) => (isInFrame ? (marks[x] ?? "").replace(START_MARKS, ".") : (marks[x] ?? ""))),
      columnOf: (index) => columnOf(kept[index] ?? 2 * index),
    };
  });
}

/**
 * If nearly all lines between two rows of `#` have the same length, the author meant a frame, and a line of another
 * length is an error. An outline with many different lengths is not a frame.
 */
function checkFrame(rows: readonly Row[], file: string): void {
  if (!hasEdges(rows) || isFramed(rows)) return;
  const lengths = rows.map(({ marks }) => marks.length).sort((a, b) => a - b);
  const wanted = lengths[lengths.length >> 1] ?? 0;
  const odd = rows.filter(({ marks }) => marks.length !== wanted);
  const isNear = ({ marks }: Row): boolean => Math.abs(marks.length - wanted) <= 1;
  // A line with an exit on the right also ends early, but its last wall is joined to other walls.
  const endsInLoneWall = (row: Row, y: number): boolean => {
    const x = row.marks.length - 1;
    return (
      row.marks[x] === "#" &&
      ![row.marks[x - 1], rows[y - 1]?.marks[x], rows[y + 1]?.marks[x]].includes("#") &&
      x > 0
    );
  };
  const isDotted = hasDots(rows);
  const ragged = rows.find(
    (row, y) =>
      row.marks.length !== wanted && (isDotted || row.marks.length >= wanted - 1 || endsInLoneWall(row, y)),
  );
  if (!ragged || (odd.length > Math.max(2, rows.length / 4) && !odd.every(isNear))) return;
  const found = ragged.marks.length;
  const position = { line: ragged.line, column: ragged.columnOf(Math.max(0, Math.min(found - 1, wanted))) };
  throw new MapError(file, position, [{ code: "raggedFrame", cell: null, values: { found, wanted } }]);
}
