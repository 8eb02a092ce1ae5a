import type { Cell } from "../grid/grid.ts";
import { buildMap, type GameMap } from "./game-map.ts";

export const MAX_MAP_SIDE = 100;

export interface Place {
  readonly line: number;
  readonly column: number;
}

export class MapError extends Error {
  override readonly name = "MapError";

  constructor(file: string, place: Place | null, problem: string) {
    super(`${file}${place ? `:${place.line}:${place.column}` : ""}: ${problem}`);
  }
}

export interface ParsedMap {
  readonly map: GameMap;
  /** Where a cell is in the file. */
  readonly placeOf: (cell: Cell) => Place;
}

/** Reads a map's file. It throws a `MapError` that names `file`; what the map is good for is for each mode to say. */
export function parseMap(text: string, name: string, file = name): ParsedMap {
  if (/[\0\ufffd]/.test(text)) throw new MapError(file, null, "it is not plain text. Save it as UTF-8.");
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r\n|\r|\n/)
    .map((line) => Array.from(line.trimEnd()));
  const first = lines.findIndex((line) => line.length > 0);
  if (first < 0) throw new MapError(file, null, "it is empty.");
  const drawn = lines.slice(first, lines.findLastIndex((line) => line.length > 0) + 1);

  const border = isFramed(drawn) ? 1 : 0;
  const rows = border ? drawn.slice(1, -1).map((row) => row.slice(1, -1)) : drawn;
  const placeOf = ({ x, y }: Cell): Place => ({ line: first + border + y + 1, column: border + x + 1 });
  const fail = (cell: Cell, problem: string): never => {
    throw new MapError(file, placeOf(cell), problem);
  };

  const found: Record<"X" | "H" | "S" | "+", Cell[]> = { X: [], H: [], S: [], "+": [] };
  rows.forEach((row, y) => {
    row.forEach((character, x) => {
      const mark = character === "#" ? "X" : character.replace(/[a-z]/, (letter) => letter.toUpperCase());
      if (x >= MAX_MAP_SIDE || y >= MAX_MAP_SIDE)
        fail({ x, y }, `a map is at most ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE} cells.`);
      else if (Object.hasOwn(found, mark)) found[mark as keyof typeof found].push({ x, y });
      else if (!/[. \u00a0]/.test(mark))
        fail({ x, y }, `${describe(character)} is no cell. Use . or a space, X or #, H, S and +.`);
    });
  });
  if (rows.length > MAX_MAP_SIDE)
    fail({ x: 0, y: MAX_MAP_SIDE }, `a map is at most ${MAX_MAP_SIDE} × ${MAX_MAP_SIDE} cells.`);
  const [spawn = null, secondSpawn] = found.S;
  if (secondSpawn) fail(secondSpawn, "a world has one spawn cell, and this is a second S.");

  const size = { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
  return {
    map: buildMap({ name, ...size, walls: found.X, hunterStarts: found.H, spawn, safe: found["+"] }),
    placeOf,
  };
}

function isFramed(rows: readonly (readonly string[])[]): boolean {
  const width = rows[0]?.length ?? 0;
  const isBorder = (x: number, y: number): boolean =>
    x === 0 || y === 0 || x === width - 1 || y === rows.length - 1;
  return (
    width > 2 &&
    rows.length > 2 &&
    rows.every((row, y) => row.length === width && row.every((mark, x) => mark === "#" || !isBorder(x, y)))
  );
}

/** With its number, since it may be invisible or look like a Latin letter. */
function describe(character: string): string {
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (character === "\t") return "A tab";
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}" (${code})` : code;
}
