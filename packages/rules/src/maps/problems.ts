import type { Cell } from "../grid/grid.ts";
import type { GameMap } from "./game-map.ts";

/** Says what is wrong with a map, or why the map does not suit a mode. Each client has its own text for the code. */
export interface MapProblem {
  readonly code: MapProblemCode;
  readonly cell: Cell | null;
  /** The values that are filled into the text. Seats are numbered from 1. */
  readonly values?: Readonly<Record<string, string | number>>;
}

/** Lines and columns are numbered from 1. */
export interface FilePosition {
  readonly line: number;
  readonly column: number;
}

/** These English texts are used by commands, logs and refusals. */
export const MAP_PROBLEMS = {
  notText: "it is not plain text. Save it as UTF-8",
  empty: "it is empty",
  tooLarge: "a map is at most {{most}} × {{most}} cells",
  unknownMark: "{{mark}} is no cell. Use . or a space, X or #, H, S and +",
  words: "this line is text, and a map's file holds only the drawing",
  crowdedField:
    "this field of the table has more than one character. Give each cell a field of its own, and remove any title or notes",
  secondSpawn: "a world has one spawn cell, and this is a second S",
  raggedFrame: "this line is {{found}} cells long, and the frame of # is {{wanted}}",
  frameGap:
    "the frame has a gap here, so it counts as walls, which cover the start positions. Close it with #",
  frameOfWalls:
    "a frame counts as walls unless it is all of #, and these cover the start positions. Draw it with #, or leave it out",
  plusWalls: "its walls seem to be drawn with +, which marks a safe area. Draw walls with X or #",
  safeWithoutSpawn: "it has a safe area, but the spawn cell S is missing",
  tooSmall: "it is {{width}} × {{height}} cells, not counting any frame, and a match needs {{least}} a side",
  outOfRange: "it is {{width}} × {{height}} cells, and this server takes from {{least}} to {{most}}",
  centreTaken: "the centre, where the first apple goes, is not free",
  startTaken: "the start position of seat {{seat}} is not free",
  noWay: "seat {{seat}} has no way to the centre",
  trapped: "seat {{seat}} starts in a dead end, and must crash, since a snake cannot reverse",
  unfair: "the start is unfair: seat {{seat}} is {{moves}} moves from the centre and seat 1 is {{first}}",
  spareHunters:
    "the map has {{found}} hunter starts, and a match uses only the first {{most}}, counted row by row from the top. That can make it unfair",
  noSpawn: "a world needs a spawn cell, S",
  spawnEnclosed: "a world needs more than {{least}} cells that can be reached from its spawn",
} as const;

export type MapProblemCode = keyof typeof MAP_PROBLEMS;

/** Returns the English text, without a capital letter or a full stop. */
export function problemText({ code, values = {} }: MapProblem): string {
  return MAP_PROBLEMS[code].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
}

export function isAboutStarts({ code }: MapProblem): boolean {
  return ["centreTaken", "startTaken", "noWay", "trapped", "unfair"].includes(code);
}

export class MapError extends Error {
  override readonly name = "MapError";
  /**
   * This holds one problem, or two: the first explains why a match cannot use the map, and the second why a world
   * cannot.
   */
  readonly problems: readonly [MapProblem, MapProblem?];
  readonly place: FilePosition | null;
  /** This is null if the file could not be read as a map. */
  readonly map: GameMap | null;

  constructor(
    file: string,
    place: FilePosition | null,
    problems: MapError["problems"],
    map: GameMap | null = null,
  ) {
    const [first, forWorld] = problems;
    const more = forWorld ? `, so it is unfit for a match; and ${problemText(forWorld)}` : "";
    super(`${file}${place ? `:${place.line}:${place.column}` : ""}: ${problemText(first)}${more}.`);
    this.problems = problems;
    this.place = place;
    this.map = map;
  }
}
