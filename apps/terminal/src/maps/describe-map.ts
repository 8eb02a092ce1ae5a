import {
  centreOf,
  type GameMap,
  matchFit,
  type MatchFit,
  type Obstacle,
  startingSnake,
  WORLD_CAPACITY,
  worldObstacle,
} from "@zmeika/rules";
import { drawField, type Mark } from "./draw-field.ts";

const LEGEND = [
  ["X", "X wall"],
  ["1", "1 head of seat 1"],
  ["o", "o body"],
  ["@", "@ first apple"],
  ["H", "H hunter"],
  ["S", "S spawn"],
  ["+", "+ safe area"],
] as const;

/** The map with its start places, and what can be played on it. */
export function describeMap(map: GameMap): string {
  const fit = matchFit(map);
  const drawing = drawField(map.text.split("\n"), startMarks(map, fit.players));
  const legend = LEGEND.filter(([symbol]) => drawing.includes(symbol)).map(([, meaning]) => meaning);
  return [
    `${map.name}, ${map.width} × ${map.height} cells`,
    drawing,
    legend.join("   "),
    `Matches: ${matchUse(map, fit)}\nWorlds:  ${worldUse(worldObstacle(map))}`,
  ].join("\n\n");
}

function startMarks(map: GameMap, players: number): Mark[] {
  if (players === 0) return [];
  const snakes = Array.from({ length: players }, (_, seat) =>
    startingSnake(map, seat).body.map((cell, index) => ({
      cell,
      symbol: index === 0 ? String(seat + 1) : "o",
    })),
  );
  // The spawn is often on the centre, and says more than the apple.
  const spawn = map.spawn ? [{ cell: map.spawn, symbol: "S" }] : [];
  return [{ cell: centreOf(map), symbol: "@" }, ...spawn, ...snakes.flat()];
}

function matchUse({ hunterStarts }: GameMap, { players, obstacle }: MatchFit): string {
  if (players === 0 && obstacle) return `no; ${reason(obstacle)}.`;
  const { length } = hunterStarts;
  const hunters = length > 0 ? `, with ${length} hunter ${length === 1 ? "start" : "starts"}` : "";
  const limit = obstacle ? ` Not for more: ${reason(obstacle)}.` : "";
  return `yes, for up to ${players} players${hunters}.${limit}`;
}

function worldUse(obstacle: Obstacle | null): string {
  return obstacle ? `no; ${reason(obstacle)}.` : `yes, for up to ${WORLD_CAPACITY} players.`;
}

/** The place is in the drawing, inside its frame. */
function reason({ problem, cell }: Obstacle): string {
  return cell ? `${problem} (row ${cell.y + 1}, column ${cell.x + 1})` : problem;
}
