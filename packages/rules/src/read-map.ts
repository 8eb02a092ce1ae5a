import type { GameMap } from "./maps/game-map.ts";
import { straighten } from "./maps/layouts.ts";
import { failedFrame, plusWalls } from "./maps/misdrawn.ts";
import { type ParsedMap, parseRows } from "./maps/parse-map.ts";
import { MapError, type MapProblem } from "./maps/problems.ts";
import { matchFit } from "./match/map-fit.ts";
import { worldObstacle } from "./world/map-fit.ts";

/** Reads a map as people write it, and throws a `MapError` unless something can be played on it. */
export function readMap(text: string, name: string, file = name): GameMap {
  const { map, placeOf } = readDrawing(text, name, file);
  const problems = whyUnplayable(map);
  if (!problems) return map;
  const cell = problems[1]?.cell ?? problems[0].cell;
  throw new MapError(file, cell && placeOf(cell), problems, map);
}

/** As `readMap`, for a map that may still need mending. */
export function readDrawing(text: string, name: string, file = name): ParsedMap {
  return parseRows(straighten(text, file), name, file);
}

/** What keeps a map from all use, however it suits the modes. */
export function mapFault(map: GameMap): MapProblem | null {
  const [safeCell] = map.safe;
  return plusWalls(map) ?? (safeCell && !map.spawn ? { code: "safeWithoutSpawn", cell: safeCell } : null);
}

function whyUnplayable(map: GameMap): MapError["problems"] | null {
  const fault = mapFault(map);
  if (fault) return [fault];
  const [{ players, obstacle: forMatch }, forWorld] = [matchFit(map), worldObstacle(map)];
  if (players > 0 || !forMatch || !forWorld) return null;
  const frame = frameFault(map);
  return frame ? [frame] : [forMatch, forWorld];
}

/** The true cause, where a frame that was taken for walls keeps a map for matches from seating anybody. */
export function frameFault(map: GameMap): MapProblem | null {
  const { players, obstacle } = matchFit(map);
  return players === 0 && !map.spawn && obstacle?.code !== "tooSmall" ? failedFrame(map) : null;
}
