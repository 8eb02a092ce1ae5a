// These checks find maps that can be read but are probably not what the author meant.
import { type Cell, cellAt, indexOf, isInside } from "../grid/grid.ts";
import { type GameMap, isSolid } from "./game-map.ts";
import type { MapProblem } from "./problems.ts";

const MOST_OF_THE_EDGE = 0.75;
const QUARTERS = [
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/**
 * Detects a maze whose walls are drawn with `+`. A real safe area is a compact patch, while such walls outnumber
 * the inner walls and run in thin lines or along the edge.
 */
export function plusWalls(map: GameMap): MapProblem | null {
  const { safe, walls, width, height } = map;
  const inner = walls.filter(({ x, y }) => x > 0 && y > 0 && x < width - 1 && y < height - 1);
  if (safe.length <= inner.length || safe.length > MOST_OF_THE_EDGE * width * height) return null;
  const indices = new Set(safe.map((cell) => indexOf(map, cell)));
  const isSafe = (x: number, y: number): boolean =>
    isInside(map, { x, y }) && indices.has(indexOf(map, { x, y }));
  const inLines = safe.filter(({ x, y }) => {
    const isInPatch = QUARTERS.some(
      (to) => isSafe(x + to.x, y) && isSafe(x, y + to.y) && isSafe(x + to.x, y + to.y),
    );
    return !isInPatch && QUARTERS.some((to) => isSafe(x + to.x, y) || isSafe(x, y + to.y));
  });
  const edge = edgeOf(map);
  const isRound = edge.filter(({ x, y }) => isSafe(x, y)).length >= MOST_OF_THE_EDGE * edge.length;
  return isRound || inLines.length >= 1.25 * (width + height)
    ? { code: "plusWalls", cell: safe[0] ?? null }
    : null;
}

/** Detects walls along nearly the whole edge, which the author probably meant as a frame. */
export function failedFrame(map: GameMap): MapProblem | null {
  const edge = edgeOf(map);
  const gaps = edge.filter((cell) => !isSolid({ settings: map, map }, cell));
  if (gaps.length > (1 - MOST_OF_THE_EDGE) * edge.length) return null;
  return gaps[0] ? { code: "frameGap", cell: gaps[0] } : { code: "frameOfWalls", cell: { x: 0, y: 0 } };
}

function edgeOf(map: GameMap): Cell[] {
  const { width, height } = map;
  return Array.from({ length: width * height }, (_, index) => cellAt(map, index)).filter(
    ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1,
  );
}
