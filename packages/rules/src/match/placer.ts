import {
  ahead,
  type Cell,
  cellAt,
  type Direction,
  DIRECTIONS,
  indexOf,
  line,
  movesBetween,
  OPPOSITE,
  sameCell,
} from "../grid/grid.ts";
import { isInPlay } from "../maps/game-map.ts";
import { type Random, seededRandom } from "../random.ts";
import { type Match, type Snake, START_LENGTH } from "./match.ts";

/** Decides where apples and respawning snakes appear. Each method returns null if there is no room. */
export interface Placer {
  apple(match: Match): Cell | null;
  snake(match: Match, seat: number): readonly Cell[] | null;
}

const RUNWAY = 3;
const HEAD_CLEARANCE = 2;
const HUNTER_CLEARANCE = 4;
const LINE_OF_SIGHT = 8;
const GUESSES = 40;

type CellTest = (cell: Cell) => boolean;

export function seededPlacer(seed: number): Placer {
  return randomPlacer(seededRandom(seed));
}

export function randomPlacer(random: Random): Placer {
  return {
    apple: (match) => {
      const isFree = freeCells(match);
      return pickPlacement(match, random, [null], (cell) => (isFree(cell) ? cell : null));
    },
    snake: (match) => {
      const isFree = freeCells(match);
      const isClear: CellTest = (cell) =>
        match.hunters.every((hunter) => movesBetween(hunter.cell, cell) > HUNTER_CLEARANCE);
      const placement = (suits: CellTest): Cell[] | null =>
        safePlacement(match, random, isFree, suits) ??
        anyPlacement(match, random, (cell) => isFree(cell) && suits(cell));
      return placement(isClear) ?? (match.hunters.length > 0 ? placement(() => true) : null);
    },
  };
}

export function freeCells(match: Match): CellTest {
  const { settings, snakes, hunters, apple } = match;
  const taken = new Set<number>();
  for (const { body } of snakes) for (const cell of body) taken.add(indexOf(settings, cell));
  for (const { cell } of hunters) taken.add(indexOf(settings, cell));
  return (cell) => isInPlay(match, cell) && !taken.has(indexOf(settings, cell)) && !sameCell(cell, apple);
}

function safePlacement(match: Match, random: Random, isFree: CellTest, suits: CellTest): Cell[] | null {
  const others = match.snakes.filter(({ body }) => body.length > 0);
  // Snakes that respawn on the same tick must not threaten each other, whichever of them is placed first.
  const justPlaced = others.filter(({ lastCrash }) => lastCrash?.tick === match.tick);
  return pickPlacement(match, random, DIRECTIONS, (head, heading) => {
    const body = line(head, OPPOSITE[heading], START_LENGTH);
    const fits =
      body.every(isFree) &&
      body.every(suits) &&
      line(ahead(head, heading), heading, RUNWAY).every(isFree) &&
      !others.some((other) => threatens(other, body)) &&
      !justPlaced.some((other) => threatens({ body, heading }, other.body));
    return fits ? body : null;
  });
}

function threatens(
  { body: [head], heading }: Pick<Snake, "body" | "heading">,
  cells: readonly Cell[],
): boolean {
  return cells.some((cell) => {
    const moves = head ? movesBetween(head, cell) : Infinity;
    return (
      moves <= HEAD_CLEARANCE ||
      (moves <= LINE_OF_SIGHT && sameCell(head && ahead(head, heading, moves), cell))
    );
  });
}

/** These are all the ways to lay a neck and a tail behind a head. */
const SHAPES: readonly (readonly [Direction, Direction])[] = DIRECTIONS.flatMap((toNeck) =>
  DIRECTIONS.filter((toTail) => toTail !== OPPOSITE[toNeck]).map((toTail) => [toNeck, toTail] as const),
);

function anyPlacement(match: Match, random: Random, isFree: CellTest): Cell[] | null {
  return pickPlacement(match, random, SHAPES, (head, [toNeck, toTail]) => {
    const neck = ahead(head, toNeck);
    const body = [head, neck, ahead(neck, toTail)];
    return body.every(isFree) ? body : null;
  });
}

/**
 * Picks uniformly among the pairs of a cell and a variant that `fit` accepts. It tries random guesses first, which
 * is quick on an open field. If they all fail, it lists every pair.
 */
function pickPlacement<Variant, Placement>(
  { settings }: Match,
  random: Random,
  variants: readonly Variant[],
  fit: (cell: Cell, variant: Variant) => Placement | null,
): Placement | null {
  const cells = settings.width * settings.height;
  for (let guess = 0; guess < GUESSES; guess++) {
    const placement = fit(cellAt(settings, random.below(cells)), random.pick(variants));
    if (placement) return placement;
  }
  const placements = Array.from({ length: cells }, (_, index) => cellAt(settings, index)).flatMap((cell) =>
    variants.map((variant) => fit(cell, variant)).filter((placement) => placement !== null),
  );
  return placements.length > 0 ? random.pick(placements) : null;
}
