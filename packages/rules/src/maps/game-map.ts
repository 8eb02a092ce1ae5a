import { distanceField, NEVER, UNREACHABLE } from "../grid/distance-field.ts";
import { type Cell, cellAt, centreOf, type Field, indexOf, isInside } from "../grid/grid.ts";

export interface MapFeatures extends Field {
  readonly name: string;
  readonly walls: readonly Cell[];
  readonly hunterStarts: readonly Cell[];
  readonly spawn: Cell | null;
  readonly safe: readonly Cell[];
}

export interface GameMap extends MapFeatures {
  /** The map as text with one character for each cell. Maps are sent and stored in this form. */
  readonly text: string;
  /** For each cell, row by row, this holds `NEVER` on a wall and 0 elsewhere. `distanceField` takes this form. */
  readonly opensOn: Int16Array;
  /** For each cell, this holds the number of moves from the centre, or `UNREACHABLE`. */
  readonly fromCentre: Int16Array;
}

export function buildMap(features: MapFeatures): GameMap {
  const { width, height, walls, hunterStarts, spawn, safe } = features;
  const opensOn = new Int16Array(width * height);
  for (const wall of walls) opensOn[indexOf(features, wall)] = NEVER;

  const marks = Array<string>(width * height).fill(".");
  const layers = { X: walls, H: hunterStarts, "+": safe, S: spawn ? [spawn] : [] };
  for (const [mark, cells] of Object.entries(layers))
    for (const cell of cells) marks[indexOf(features, cell)] = mark;
  const text = Array.from({ length: height }, (_, y) =>
    marks.slice(y * width, (y + 1) * width).join(""),
  ).join("\n");
  return {
    ...features,
    text,
    opensOn,
    fromCentre: distanceField(features, opensOn, [centreOf(features)]).moves,
  };
}

export interface FieldAndMap {
  readonly settings: Field;
  readonly map: GameMap | null;
}

/** A cell is solid if it is outside the field or has a wall on it. */
export function isSolid({ settings, map }: FieldAndMap, cell: Cell): boolean {
  return !isInside(settings, cell) || map?.opensOn[indexOf(settings, cell)] === NEVER;
}

/** A cell is in play if it can be reached from the centre. Apples and respawns use only such cells. */
export function isInPlay({ settings, map }: FieldAndMap, cell: Cell): boolean {
  return isInside(settings, cell) && map?.fromCentre[indexOf(settings, cell)] !== UNREACHABLE;
}

/** Returns a copy of the walls in the form that `distanceField` takes. The caller may add bodies to the copy. */
export function wallsOf({ settings, map }: FieldAndMap): Int16Array {
  return map ? map.opensOn.slice() : new Int16Array(settings.width * settings.height);
}

/** Finds the accepted cell that is the fewest moves from `from`. In a tie, the first cell in reading order wins. */
export function nearestCell(
  field: Field,
  opensOn: Int16Array,
  from: Cell,
  accept: (cell: Cell) => boolean,
): Cell | null {
  if (accept(from)) return from;
  const { moves } = distanceField(field, opensOn, [from]);
  let nearest: Cell | null = null;
  let fewest = Infinity;
  for (const [index, count] of moves.entries()) {
    if (count === UNREACHABLE || count >= fewest || !accept(cellAt(field, index))) continue;
    nearest = cellAt(field, index);
    fewest = count;
  }
  return nearest;
}
