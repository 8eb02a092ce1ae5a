import type { Cell } from "../grid/grid.ts";
import { buildMap, type GameMap } from "./game-map.ts";
import { MapError, type MapProblem, type FilePosition } from "./problems.ts";
import { isFramed, type Row, rowsOf } from "./rows.ts";

export const MAX_MAP_SIDE = 100;

export interface ParsedMap {
  readonly map: GameMap;
  /** Returns the line and column of a cell in the file. */
  readonly positionOf: (cell: Cell) => FilePosition;
}

/**
 * Reads exactly one cell from each character, as rooms and replays need. Throws a `MapError` that names `file`. Use
 * `readMap` for a file that a person has written.
 */
export function parseMap(text: string, name: string, file = name): ParsedMap {
  return parseRows(rowsOf(text, file), name, file);
}

export function parseRows(drawn: readonly Row[], name: string, file: string): ParsedMap {
  const border = isFramed(drawn) ? 1 : 0;
  const rows = border
    ? drawn.slice(1, -1).map(({ marks }) => marks.slice(1, -1))
    : drawn.map(({ marks }) => marks);
  const positionOf = ({ x, y }: Cell): FilePosition => {
    const row = drawn[y + border];
    return { line: row?.line ?? 0, column: row?.columnOf(x + border) ?? 0 };
  };
  const fail = (cell: Cell, problem: Omit<MapProblem, "cell">): never => {
    throw new MapError(file, positionOf(cell), [{ ...problem, cell }]);
  };
  const tooLarge = { code: "tooLarge", values: { most: MAX_MAP_SIDE } } as const;

  const found: Record<"X" | "H" | "S" | "+", Cell[]> = { X: [], H: [], S: [], "+": [] };
  rows.forEach((row, y) => {
    if (y >= MAX_MAP_SIDE) fail({ x: 0, y }, tooLarge);
    row.forEach((character, x) => {
      const mark = MARKS.get(character);
      if (mark === undefined) fail({ x, y }, isText(row) ? { code: "words" } : unknown(character));
      else if (x >= MAX_MAP_SIDE) fail({ x, y }, tooLarge);
      else if (mark !== ".") found[mark].push({ x, y });
    });
  });
  const [spawn = null, secondSpawn] = found.S;
  if (secondSpawn) fail(secondSpawn, { code: "secondSpawn" });

  const size = { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
  return {
    map: buildMap({ name, ...size, walls: found.X, hunterStarts: found.H, spawn, safe: found["+"] }),
    positionOf,
  };
}

const SPELLINGS = { X: "Xx#", H: "Hh", S: "Ss", "+": "+", ".": ". \u00a0" };
const MARKS = new Map(
  Object.entries(SPELLINGS).flatMap(([mark, all]) =>
    Array.from(all, (character) => [character, mark as keyof typeof SPELLINGS] as const),
  ),
);

/** A row is text, such as a title, if it has three different letters that stand for no cell. */
function isText(row: readonly string[]): boolean {
  return new Set(row.filter((character) => !MARKS.has(character) && /\p{L}/u.test(character))).size >= 3;
}

/** The message includes the character's code, because the character may be invisible or look like a Latin letter. */
function unknown(character: string): Omit<MapProblem, "cell"> {
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  const shown = character === "\t" ? "\\t" : character;
  return {
    code: "unknownMark",
    values: { mark: /[\p{L}\p{N}\p{P}\p{S}]/u.test(shown) ? `"${shown}" (${code})` : code },
  };
}
