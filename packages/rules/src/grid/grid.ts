export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Field {
  readonly width: number;
  readonly height: number;
}

/** The order is clockwise, so neighbours in the list are a quarter turn apart. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEP: Readonly<Record<Direction, Cell>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};

export function isDirection(value: unknown): value is Direction {
  return DIRECTIONS.some((direction) => direction === value);
}

export function ahead(cell: Cell, direction: Direction, distance = 1): Cell {
  const { x, y } = STEP[direction];
  return { x: cell.x + x * distance, y: cell.y + y * distance };
}

/** Returns `length` cells in a straight line, starting with `first`. */
export function line(first: Cell, direction: Direction, length: number): Cell[] {
  return Array.from({ length }, (_, distance) => ahead(first, direction, distance));
}

/** The two cells must be neighbours. */
export function directionBetween(from: Cell, to: Cell): Direction {
  if (to.x !== from.x) return to.x > from.x ? "right" : "left";
  return to.y > from.y ? "down" : "up";
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

/** Counts the moves between two cells on an empty field. */
export function movesBetween(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isInside({ width, height }: Field, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function centreOf({ width, height }: Field): Cell {
  return { x: Math.floor(width / 2), y: Math.floor(height / 2) };
}

/** Returns a cell's index in an array that holds the field row by row. */
export function indexOf({ width }: Field, { x, y }: Cell): number {
  return y * width + x;
}

export function cellAt({ width }: Field, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}
