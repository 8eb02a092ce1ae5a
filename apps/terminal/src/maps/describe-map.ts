import { counted } from "@zmeika/client";
import {
  type Cell,
  centreOf,
  type GameMap,
  isAboutStarts,
  type MapProblem,
  matchFit,
  type MatchFit,
  problemText,
  spareHunters,
  STANDARD_OFFER,
  startingSnake,
  WORLD_CAPACITY,
  worldObstacle,
} from "@zmeika/rules";

const LEGEND = [
  ["X", "X wall"],
  ["1", "1 head of seat 1"],
  ["o", "o body"],
  ["@", "@ first apple"],
  ["H", "H hunter"],
  ["S", "S spawn"],
  ["+", "+ safe area"],
  ["!", "! blocked start"],
] as const;

/** Draws a map with its start positions, and says which games it suits. The drawing can be read as a map again. */
export function describeMap(map: GameMap): string {
  const fit = matchFit(map);
  // Start positions are marked only on free cells, so that they hide nothing.
  const rows = map.text.split("\n");
  const marks = startMarks(map, fit.players).filter(({ cell }) => rows[cell.y]?.[cell.x] === ".");
  return [
    `${map.name}, ${map.width} × ${map.height} cells inside the frame`,
    withLegend(map, marks),
    `Matches: ${matchUse(map, fit)}\nWorlds:  ${worldUse(worldObstacle(map))}`,
  ].join("\n\n");
}

/** Draws all start positions and what blocks them, for an error message. The text is empty if none is blocked. */
export function drawStartPositions(map: GameMap): string {
  const obstacles = matchFit(map).obstacles.filter(isAboutStarts);
  if (obstacles.length === 0) return "";
  const rows = map.text.split("\n");
  const marks = startMarks(map, STANDARD_OFFER.ranges.players.max).map((mark) =>
    /[XH]/.test(rows[mark.cell.y]?.[mark.cell.x] ?? "") ? { ...mark, symbol: "!" } : mark,
  );
  return withLegend(map, marks);
}

function withLegend(map: GameMap, marks: readonly Mark[]): string {
  const drawing = drawField(map.text.split("\n"), marks);
  const legend = LEGEND.filter(([symbol]) => drawing.includes(symbol)).map(([, meaning]) => meaning);
  return `${drawing}\n\n${legend.join("   ")}`;
}

function startMarks(map: GameMap, players: number): Mark[] {
  if (players === 0) return [];
  const snakes = Array.from({ length: players }, (_, seat) =>
    startingSnake(map, seat).body.map((cell, index) => ({
      cell,
      symbol: index === 0 ? String(seat + 1) : "o",
    })),
  );
  return [{ cell: centreOf(map), symbol: "@" }, ...snakes.flat()];
}

function matchUse(map: GameMap, { players, obstacle }: MatchFit): string {
  if (players === 0 && obstacle) return `no; ${reason(obstacle)}.`;
  const { length } = map.hunterStarts;
  const hunters = length > 0 ? `, with ${counted(length, "hunter start")}` : "";
  const limit = obstacle ? ` More players do not fit: ${reason(obstacle)}.` : "";
  const spare = spareHunters(map);
  return `yes, for up to ${players} players${hunters}.${limit}${spare ? `\nWarning: ${reason(spare)}.` : ""}`;
}

function worldUse(obstacle: MapProblem | null): string {
  return obstacle ? `no; ${reason(obstacle)}.` : `yes, for up to ${WORLD_CAPACITY} players.`;
}

/** The row and the column count from inside the drawing's frame. */
function reason(problem: MapProblem): string {
  const { cell } = problem;
  return problemText(problem) + (cell ? ` (row ${cell.y + 1}, column ${cell.x + 1})` : "");
}

interface Mark {
  readonly cell: Cell;
  readonly symbol: string;
}

/** Draws the rows in a frame, with `marks` on top. A later mark hides an earlier one. */
function drawField(rows: readonly string[], marks: readonly Mark[]): string {
  const symbols = new Map(marks.map(({ cell, symbol }) => [`${cell.x},${cell.y}`, symbol]));
  // A character is about twice as tall as it is wide, so a cell takes two columns.
  const lines = rows.map((row, y) =>
    Array.from(row, (symbol, x) => symbols.get(`${x},${y}`) ?? symbol).join(" "),
  );
  const edge = `${"# ".repeat((rows[0]?.length ?? 0) + 1)}#`;
  return [edge, ...lines.map((line) => `# ${line} #`), edge].join("\n");
}
