import { type Field, indexOf, isInside } from "@zmeika/rules";
import { MARK_COLOURS, type Mark, type MarkColour } from "../prediction/frame.ts";
import { type MarkItem, type MarkValue, readItems } from "./mark-syntax.ts";

/** Programs use such a number for a cell that cannot be reached. */
const ENDLESS = 1_000_000;
/** No bot can print this much in a tick, so a longer text is not searched for marks. */
const LONGEST_TEXT = 64 * 1024;

/** A Stroke is one cell of a mark, with all the values that were given for it. */
interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly values: MarkValue[];
}

/** Splits what a bot printed on one tick into the marked cells and the other text. */
export function readMarks(printed: string, field: Field): { text: string; marks: Mark[] } {
  const marks = new Map<number, Mark>();
  const start = /^[ \t]*mark\b/gim;
  let text = "";
  let from = 0;
  for (let found; printed.length <= LONGEST_TEXT && (found = start.exec(printed));) {
    const read = readItems(printed, start.lastIndex);
    const shape = read?.items.filter((item) => typeof item !== "string");
    const strokes = shape?.length ? strokesOf(shape, field) : null;
    if (!read || !strokes) continue;
    const colour = read.items.find((item) => typeof item === "string");
    for (const stroke of strokes)
      if (isInside(field, stroke)) paint(marks, indexOf(field, stroke), stroke, colour);
    text += printed.slice(from, found.index);
    from = start.lastIndex = read.end;
  }
  return { text: text + printed.slice(from), marks: [...marks.values()] };
}

/** Writes marks as a few short lines, from which `readMarks` gets the same cells. */
export function writeMarks(marks: readonly Mark[], field: Field): string {
  const line = (list: readonly unknown[], end = ""): string =>
    list.length === 0 ? "" : `mark ${JSON.stringify(list)}${end}\n`;
  const numbered = marks.filter(({ number }) => number !== null);
  const cells = field.width * field.height;
  const matrix: unknown[] = [];
  if (numbered.length > cells / 4) {
    matrix.length = cells;
    matrix.fill(numbered.some(({ number }) => (number ?? 0) < 0) ? null : -1);
    for (const mark of numbered) matrix[indexOf(field, mark)] = mark.number;
  }
  // A matrix may take -1 for an empty cell.
  const listed = numbered.filter(({ number }) => matrix.length === 0 || number === -1);
  const coloured = (colour: MarkColour): number[][] =>
    marks.filter((mark) => mark.colour === colour).map(({ x, y }) => [x, y]);
  return [
    line(matrix),
    line(listed.map(({ x, y, number }) => [x, y, number])),
    ...MARK_COLOURS.map((colour) => line(coloured(colour), ` ${colour}`)),
  ].join("");
}

function isValue(item: MarkItem): item is MarkValue {
  return typeof item !== "object" || item === null;
}

function isRow(item: MarkItem): item is readonly MarkValue[] {
  return !isValue(item) && item.every(isValue);
}

/** Returns null if the items are not cells. A field is at least ten cells wide, so no row is mistaken for a cell. */
function strokesOf(items: readonly MarkItem[], field: Field): Stroke[] | null {
  const { width, height } = field;
  if (isRow(items)) {
    const [x, y, ...values] = items;
    if (items.length === width * height)
      return matrixOf(
        items.map((value, at) => ({ x: at % width, y: Math.floor(at / width), values: [value] })),
      );
    if (items.every((item) => item === null)) return [];
    const isCell = typeof x === "number" && typeof y === "number" && x % 1 === 0 && y % 1 === 0;
    return isCell && values.filter((value) => typeof value !== "string").length <= 1
      ? [{ x, y, values }]
      : null;
  }
  if (items.length > 1 && items.every(isRow) && items.every((row) => row.length > 4)) {
    const isByColumns = width !== height && items.length === width && items[0]?.length === height;
    return matrixOf(
      items.flatMap((row, a) =>
        row.map((value, b) => ({ x: isByColumns ? a : b, y: isByColumns ? b : a, values: [value] })),
      ),
    );
  }
  const strokes: Stroke[] = [];
  let last: Stroke[] = [];
  for (const item of items) {
    // A value belongs to the cells just before it, as in a map from cells to numbers.
    if (isValue(item)) for (const { values } of last.splice(0)) values.push(item);
    else {
      const inner = strokesOf(item, field);
      if (!inner) return null;
      for (const stroke of (last = inner)) strokes.push(stroke);
    }
  }
  return strokes;
}

/** -1 stands for an empty cell, unless the matrix has other negative numbers. */
function matrixOf(strokes: Stroke[]): Stroke[] {
  const isSigned = strokes.some(
    ({ values: [value] }) => typeof value === "number" && value < 0 && value !== -1 && value > -ENDLESS,
  );
  return isSigned ? strokes : strokes.filter(({ values: [value] }) => value !== -1);
}

function paint(
  marks: Map<number, Mark>,
  index: number,
  { x, y, values }: Stroke,
  lineColour?: MarkColour,
): void {
  const number = values.find((value) => typeof value === "number");
  if (values.includes(null) || Math.abs(number ?? 0) >= ENDLESS) return;
  const colour = values.find((value) => typeof value === "string") ?? lineColour;
  const under = marks.get(index);
  marks.set(index, {
    x,
    y,
    number: number === undefined ? (under?.number ?? null) : shortened(number),
    colour: colour ?? (number === undefined ? "yellow" : (under?.colour ?? null)),
  });
}

/** A cell has room for about three digits. */
function shortened(number: number): number {
  if (Number.isInteger(number)) return number;
  const size = Math.abs(number);
  return Number(Math.min(number, ENDLESS - 1).toFixed(size < 10 ? 2 : size < 100 ? 1 : 0));
}
