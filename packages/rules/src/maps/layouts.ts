// The ways in which people lay a map out beside one character a cell. Each is undone only where nothing else can be meant.
import { MAX_MAP_SIDE } from "./parse-map.ts";
import { MapError } from "./problems.ts";
import { isDrawn, isFramed, type Row, rowsOf } from "./rows.ts";

/** What `zmeika map` draws on the floor: heads, bodies and the first apple. */
const START_MARKS = /[1-4o@]/;

/** Far more than a frame and an empty line after each row can explain. */
const MOST_LINES = 4 * MAX_MAP_SIDE;

/** Throws a `MapError` for a frame that has a line of the wrong length, or for far too many lines. */
export function straighten(text: string, file: string): readonly Row[] {
  const drawn: readonly Row[] = rowsOf(withVisibleTabs(text), file);
  if (drawn.length > MOST_LINES) {
    const place = { line: drawn[MAX_MAP_SIDE]?.line ?? 0, column: 1 };
    throw new MapError(file, place, [
      { code: "tooLarge", cell: { x: 0, y: MAX_MAP_SIDE }, values: { most: MAX_MAP_SIDE } },
    ]);
  }
  const rows = [dedented, singleSpaced, withoutSeparators, withoutSpacing, withoutStraySpaces].reduce(
    (each, undo) => undo(each),
    drawn,
  );
  checkFrame(rows, file);
  return rows;
}

/** A sheet's empty fields would otherwise be trimmed away with the ends of its lines. */
function withVisibleTabs(text: string): string {
  const lines = text
    .replace("\ufeff", "")
    .split(/[\r\n]+/)
    .filter((line) => line !== "");
  const isSheet = lines.every((line) => /^[^\t]?(\t[^\t]?){4,200}$/.test(line));
  return isSheet ? text.replaceAll("\t", ";") : text;
}

/** Where dots are the floor, a space or an empty line is layout. */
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

/** As a spreadsheet saves it, where an empty field is floor. */
function withoutSeparators(rows: readonly Row[]): readonly Row[] {
  const separator = ["\t", ",", ";"].find(
    (each) => rows.filter(({ marks }) => marks.includes(each)).length > rows.length / 2,
  );
  if (separator === undefined) return rows;
  const split = rows.map((row) => ({ row, fields: row.marks.join("").split(separator) }));
  if (split.some(({ fields }) => fields.some((field) => field.trim().length > 1))) return rows;
  return split.map(({ row, fields }) => ({
    line: row.line,
    marks: fields.map((field) => field.trim() || "."),
    columnOf: (index) => row.columnOf(fields.slice(0, index).join("").length + index),
  }));
}

function isSpaced(rows: readonly Row[]): boolean {
  const isWide = rows.some(({ marks }) => marks.length > 4);
  // One line may have slipped, and is then the one to blame.
  const slipped = rows.filter(({ marks }) => marks.some((mark, x) => x % 2 === 1 && mark !== " ")).length;
  if (hasEdges(rows)) return isWide && slipped <= 1 && rows[0]?.marks[1] === " ";
  const isWall = (mark = ""): boolean => /^[#Xx+]$/.test(mark);
  const isOutlined =
    rows.length > 4 &&
    rows.every(({ marks }) => isWall(marks[0])) &&
    [rows[0], rows.at(-1)].every((row) => row?.marks.every((mark, x) => x % 2 === 1 || isWall(mark)));
  return isWide && slipped === 0 && (hasDots(rows) || isOutlined);
}

/** Among dots: uneven indents and gaps, without which the lines are all of one length. */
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

/** Nearly all lines of one length between `#`s are meant as a frame. An outline of many steps is not. */
function checkFrame(rows: readonly Row[], file: string): void {
  if (!hasEdges(rows) || isFramed(rows)) return;
  const lengths = rows.map(({ marks }) => marks.length).sort((a, b) => a - b);
  const wanted = lengths[lengths.length >> 1] ?? 0;
  const odd = rows.filter(({ marks }) => marks.length !== wanted);
  const isNear = ({ marks }: Row): boolean => Math.abs(marks.length - wanted) <= 1;
  // A way out on the right ends in spaces, so that its line ends early, in a wall that is joined to others.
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
  const place = { line: ragged.line, column: ragged.columnOf(Math.max(0, Math.min(found - 1, wanted))) };
  throw new MapError(file, place, [{ code: "raggedFrame", cell: null, values: { found, wanted } }]);
}
