import {
  type Cell,
  cellAt,
  centreOf,
  type Field,
  type GameMap,
  imagesOf,
  indexOf,
  isInside,
  type Mirror,
  parseMap,
} from "@zmeika/rules";

export const BRUSHES = { wall: "X", floor: ".", hunter: "H", spawn: "S", safe: "+" } as const;
export type Brush = keyof typeof BRUSHES;

export const SHAPES = ["pen", "line", "frame", "block"] as const;
export type Shape = (typeof SHAPES)[number];

/** A drawing holds a map's cells row by row, with no line breaks. */
export interface Drawing extends Field {
  readonly cells: string;
}

export function blank({ width, height }: Field): Drawing {
  return { width, height, cells: ".".repeat(width * height) };
}

export function drawingOf({ width, height, text }: GameMap): Drawing {
  return { width, height, cells: text.replaceAll("\n", "") };
}

export function textOf({ width, height, cells }: Drawing): string {
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)).join("\n");
}

export function mapOf(drawing: Drawing): GameMap {
  return parseMap(textOf(drawing), "").map;
}

/** Returns undefined for a cell outside the field. */
export function brushAt(drawing: Drawing, cell: Cell): Brush | undefined {
  const mark = isInside(drawing, cell) ? drawing.cells[indexOf(drawing, cell)] : undefined;
  return (Object.keys(BRUSHES) as Brush[]).find((brush) => BRUSHES[brush] === mark);
}

/**
 * A map has only one spawn, so the spawn moves to the last of the cells and is not mirrored. Only the eraser removes
 * it, and only when it touches the spawn itself.
 */
export function painted(drawing: Drawing, cells: readonly Cell[], brush: Brush, mirror: Mirror): Drawing {
  const isSpawn = brush === "spawn";
  const marks = (isSpawn ? drawing.cells.replace("S", ".") : drawing.cells).split("");
  const targets = isSpawn ? cells.slice(-1) : cells.flatMap((cell) => imagesOf(drawing, cell, mirror));
  for (const cell of targets) if (isInside(drawing, cell)) marks[indexOf(drawing, cell)] = BRUSHES[brush];
  const spawn = drawing.cells.indexOf("S");
  const isErased = brush === "floor" && cells.some((cell) => brushAt(drawing, cell) === "spawn");
  if (spawn >= 0 && !isSpawn && !isErased) marks[spawn] = "S";
  return { ...drawing, cells: marks.join("") };
}

/**
 * Adds the mirror images of all that is drawn. Where two marks meet, a hunter's start comes before a wall, and a wall
 * before a safe area. The spawn stays where it is, so its images get no wall.
 */
export function mirrored(drawing: Drawing, mirror: Mirror): Drawing {
  const cells = Array.from(drawing.cells, (own, index) => {
    const marks = imagesOf(drawing, cellAt(drawing, index), mirror).map(
      (image) => drawing.cells[indexOf(drawing, image)],
    );
    const order = marks.includes("S") ? ["H", "+"] : ["H", "X", "+"];
    return own === "S" ? own : (order.find((mark) => marks.includes(mark)) ?? ".");
  });
  return { ...drawing, cells: cells.join("") };
}

/** Removes hunters' starts until no more than `most` are left. Mirror images stay or go together, if any of them fit. */
export function withFewerHunters(drawing: Drawing, most: number, mirror: Mirror): Drawing {
  const isStart = (index: number): boolean => drawing.cells[index] === "H";
  let kept = new Set<number>();
  for (const { index } of drawing.cells.matchAll(/H/g)) {
    const images = imagesOf(drawing, cellAt(drawing, index), mirror).map((image) => indexOf(drawing, image));
    const more = new Set([...kept, ...images.filter(isStart)]);
    if (more.size <= most) kept = more;
  }
  if (kept.size === 0 && mirror !== "off")
    return withFewerHunters(drawing, most, mirror === "four" ? "two" : "off");
  return {
    ...drawing,
    cells: drawing.cells.replace(/H/g, (mark, index: number) => (kept.has(index) ? mark : ".")),
  };
}

/** Resizes around the centre, so that a symmetric drawing stays symmetric. */
export function resized(drawing: Drawing, field: Field): Drawing {
  const from = centreOf(drawing);
  const to = centreOf(field);
  const cells = Array.from({ length: field.width * field.height }, (_, index) => {
    const { x, y } = cellAt(field, index);
    return BRUSHES[brushAt(drawing, { x: x - to.x + from.x, y: y - to.y + from.y }) ?? "floor"];
  });
  return { width: field.width, height: field.height, cells: cells.join("") };
}

/** The field has a border of its own, so a wall around it only covers the start cells. */
export function withoutOuterWall(drawing: Drawing): Drawing {
  const { width, height } = drawing;
  const edge = cellsOf("frame", { x: 0, y: 0 }, { x: width - 1, y: height - 1 });
  const isWalled =
    Math.min(width, height) > 2 &&
    edge.filter((cell) => brushAt(drawing, cell) === "wall").length >= 0.75 * edge.length;
  return isWalled ? resized(drawing, { width: width - 2, height: height - 2 }) : drawing;
}

/** A pen's stroke is a line from each of its points to the next. */
export function cellsOf(shape: Shape, from: Cell, to: Cell): Cell[] {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (shape === "pen" || shape === "line") {
    const steps = Math.max(Math.abs(across), Math.abs(down));
    const at = (start: number, span: number, step: number): number =>
      start + Math.round((span * step) / (steps || 1));
    return Array.from({ length: steps + 1 }, (_, step) => ({
      x: at(from.x, across, step),
      y: at(from.y, down, step),
    }));
  }
  const range = (start: number, span: number): number[] =>
    Array.from({ length: Math.abs(span) + 1 }, (_, step) => start + Math.sign(span) * step);
  const all = range(from.y, down).flatMap((y) => range(from.x, across).map((x) => ({ x, y })));
  return shape === "block"
    ? all
    : all.filter(({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y);
}
