import { distanceField, NEVER } from "../grid/distance-field.ts";
import {
  ahead,
  type Cell,
  cellAt,
  centreOf,
  DIRECTIONS,
  type Field,
  indexOf,
  isInside,
} from "../grid/grid.ts";
import { STANDARD_OFFER } from "../match/settings.ts";
import { startingSnake } from "../match/start.ts";
import type { Random } from "../random.ts";
import { buildMap, type GameMap } from "./game-map.ts";
import { imagesOf } from "./mirror.ts";

/** A maze tries to place this many of every ten pillars, and to close this many of every ten gaps between them. */
export interface Density {
  readonly pillars: number;
  readonly gaps: number;
}

/** The gaps that stay open leave escape routes. */
const DENSE: Density = { pillars: 10, gaps: 8 };

/**
 * Makes a maze that is fair for four and has no dead end. It starts with pillars, and closes the gaps that are not
 * needed.
 */
export function maze(field: Field, random: Random, density = DENSE): GameMap {
  const { width, height } = field;
  const centre = centreOf(field);
  const opensOn = new Int16Array(width * height);
  const isFree = (cell: Cell): boolean => isInside(field, cell) && opensOn[indexOf(field, cell)] === 0;
  const beside = (cell: Cell): Cell[] => DIRECTIONS.map((direction) => ahead(cell, direction)).filter(isFree);
  const kept = new Set(startCells(field).map((cell) => indexOf(field, cell)));
  let room = width * height;

  const tryWall = (cell: Cell, mayCut: boolean): void => {
    const indices = [...new Set(imagesOf(field, cell, "four").map((image) => indexOf(field, image)))];
    if (indices.some((index) => kept.has(index))) return;
    for (const index of indices) opensOn[index] = NEVER;
    const hasDeadEnd = indices.some((index) =>
      beside(cellAt(field, index)).some((next) => beside(next).length < 2),
    );
    const left = room - indices.length;
    if (!hasDeadEnd && (!mayCut || distanceField(field, opensOn, [centre]).room === left)) room = left;
    else for (const index of indices) opensOn[index] = 0;
  };

  // Lines are counted from the centre. The outermost lines stay open as a path around the maze.
  const reach = (side: number): number[] =>
    Array.from({ length: 2 * Math.floor((side - 1) / 4) + 1 }, (_, offset) => offset);
  const quarter = reach(height).flatMap((y) =>
    reach(width).map((x) => ({ x: centre.x + x, y: centre.y + y, odd: (x % 2) + (y % 2) })),
  );
  const some = (odd: number, inTen: number): Cell[] =>
    quarter.filter((cell) => cell.odd === odd && random.below(10) < inTen);
  for (const pillar of some(2, density.pillars)) tryWall(pillar, false);
  const gaps = some(1, density.gaps);
  while (gaps.length > 0) for (const gap of gaps.splice(random.below(gaps.length), 1)) tryWall(gap, true);
  const walls = [...opensOn].flatMap((opens, index) => (opens ? cellAt(field, index) : []));
  return buildMap({ name: "", width, height, walls, hunterStarts: [], spawn: null, safe: [] });
}

/** The start cells include two cells ahead of each head, so that nobody has to turn at once. */
function startCells(field: Field): Cell[] {
  return Array.from({ length: STANDARD_OFFER.ranges.players.max }, (_, seat) => {
    const { body, heading } = startingSnake(field, seat);
    return [...body, ...body.slice(0, 2).map((cell) => ahead(cell, heading, 2))];
  }).flat();
}
