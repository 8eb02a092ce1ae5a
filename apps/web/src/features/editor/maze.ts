import {
  ahead,
  type Cell,
  cellAt,
  centreOf,
  DIRECTIONS,
  distanceField,
  type Field,
  indexOf,
  isInside,
  NEVER,
  type Random,
  STANDARD_OFFER,
  startingSnake,
} from "@zmeika/rules";
import { type Drawing, imagesOf } from "./drawing.ts";

/** The maze tries to close this many of every ten gaps between pillars. The other gaps leave escape routes. */
const CLOSED_IN_TEN = 8;

/**
 * Makes a maze that is fair for four and has no dead end. It starts with pillars, and closes the gaps that are not
 * needed.
 */
export function maze(field: Field, random: Random): Drawing {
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
  for (const pillar of quarter.filter(({ odd }) => odd === 2)) tryWall(pillar, false);
  const gaps = quarter.filter(({ odd }) => odd === 1 && random.below(10) < CLOSED_IN_TEN);
  while (gaps.length > 0) for (const gap of gaps.splice(random.below(gaps.length), 1)) tryWall(gap, true);
  return { width, height, cells: Array.from(opensOn, (opens) => (opens ? "X" : ".")).join("") };
}

/** The start cells include two cells ahead of each head, so that nobody has to turn at once. */
function startCells(field: Field): Cell[] {
  return Array.from({ length: STANDARD_OFFER.ranges.players.max }, (_, seat) => {
    const { body, heading } = startingSnake(field, seat);
    return [...body, ...body.slice(0, 2).map((cell) => ahead(cell, heading, 2))];
  }).flat();
}
