import { distanceField, UNREACHABLE } from "../grid/distance-field.ts";
import { type Cell, centreOf, indexOf, sameCell } from "../grid/grid.ts";
import { STANDARD_OFFER } from "../match/settings.ts";
import { startingSnake } from "../match/start.ts";
import { WORLD_CAPACITY } from "../world/world.ts";
import { type GameMap, isSolid } from "./game-map.ts";
import { MapError, parseMap } from "./parse-map.ts";

export interface Obstacle {
  readonly problem: string;
  readonly cell: Cell | null;
}

export interface MapUses {
  /** The most players of a match on it; 0 if it is unfit even for two. */
  readonly players: number;
  /** Why it takes no more than that. */
  readonly matchObstacle: Obstacle | null;
  readonly worldObstacle: Obstacle | null;
}

export function mapUses(map: GameMap): MapUses {
  const seats = STANDARD_OFFER.ranges.players.max;
  const obstacles = Array.from({ length: seats }, (_, seat) => fieldObstacle(map) ?? seatObstacle(map, seat));
  const unfit = obstacles.findIndex((obstacle) => obstacle !== null);
  return {
    players: unfit < 0 ? seats : unfit < 2 ? 0 : unfit,
    matchObstacle: obstacles[unfit] ?? null,
    worldObstacle: worldObstacle(map),
  };
}

/** Reads a map's file, and throws a `MapError` unless something can be played on it. */
export function readMap(text: string, name: string, file = name): GameMap {
  const { map, placeOf } = parseMap(text, name, file);
  const [safeCell] = map.safe;
  if (safeCell && !map.spawn)
    throw new MapError(file, placeOf(safeCell), "it has a safe area, but the spawn cell S is missing.");
  const { players, matchObstacle, worldObstacle } = mapUses(map);
  if (players > 0 || !matchObstacle || !worldObstacle) return map;
  const cell = worldObstacle.cell ?? matchObstacle.cell;
  const place = cell && placeOf(cell);
  throw new MapError(
    file,
    place,
    `${matchObstacle.problem}, so it is unfit for a match; and ${worldObstacle.problem}.`,
  );
}

function worldObstacle(map: GameMap): Obstacle | null {
  if (!map.spawn) return { problem: "a world needs a spawn cell, S", cell: null };
  const { room } = distanceField(map, map.opensOn, [map.spawn]);
  if (room > WORLD_CAPACITY) return null;
  return {
    problem: `a world needs more than ${WORLD_CAPACITY} cells that can be reached from its spawn`,
    cell: map.spawn,
  };
}

function fieldObstacle(map: GameMap): Obstacle | null {
  const { min } = STANDARD_OFFER.ranges.width;
  if (map.width < min || map.height < min) {
    return { problem: `it is ${map.width} × ${map.height} cells, less than ${min} a side`, cell: null };
  }
  return isTaken(map, centreOf(map))
    ? { problem: "the centre, where the first apple goes, is not free", cell: centreOf(map) }
    : null;
}

function seatObstacle(map: GameMap, seat: number): Obstacle | null {
  const { body } = startingSnake(map, seat);
  const [head = null] = body;
  const taken = body.find((cell) => isTaken(map, cell));
  if (taken) return { problem: `the start place of seat ${seat + 1} is not free`, cell: taken };

  const [first, own] = [0, seat].map(
    (each) => map.fromCentre[indexOf(map, startingSnake(map, each).body[0] ?? centreOf(map))],
  );
  if (own === UNREACHABLE) return { problem: `seat ${seat + 1} has no way to the centre`, cell: head };
  if (own === first) return null;
  return {
    problem: `the start is unfair: seat ${seat + 1} is ${own ?? 0} moves from the centre and seat 1 is ${first ?? 0}`,
    cell: head,
  };
}

function isTaken(map: GameMap, cell: Cell): boolean {
  return isSolid({ settings: map, map }, cell) || map.hunterStarts.some((start) => sameCell(start, cell));
}
