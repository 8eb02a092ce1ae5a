import type { GameMap } from "./maps/game-map.ts";
import { straighten } from "./maps/layouts.ts";
import { failedFrame, plusWalls } from "./maps/misdrawn.ts";
import { type ParsedMap, parseRows } from "./maps/parse-map.ts";
import { MapError, type MapProblem } from "./maps/problems.ts";
import { matchFit } from "./match/map-fit.ts";
import { worldObstacle } from "./world/map-fit.ts";

/** Reads a map that a person has written. Throws a `MapError` if the map suits neither a match nor a world. */
export function readMap(text: string, name: string, file = name): GameMap {
  const { map, positionOf } = readDrawing(text, name, file);
  const problems = whyUnplayable(map);
  if (!problems) return map;
  const cell = problems[1]?.cell ?? problems[0].cell;
  throw new MapError(file, cell && positionOf(cell), problems, map);
}

/** Works like `readMap`, but also accepts a map that cannot be played yet. */
export function readDrawing(text: string, name: string, file = name): ParsedMap {
  return parseRows(straighten(text, file), name, file);
}

/** Finds a problem that makes the map unusable in every mode. */
export function mapFault(map: GameMap): MapProblem | null {
  const [safeCell] = map.safe;
  return plusWalls(map) ?? (safeCell && !map.spawn ? { code: "safeWithoutSpawn", cell: safeCell } : null);
}

function whyUnplayable(map: GameMap): MapError["problems"] | null {
  const fault = mapFault(map);
  if (fault) return [fault];
  const { players, obstacle: forMatch } = matchFit(map);
  const forWorld = worldObstacle(map);
  if (players > 0 || !forMatch || !forWorld) return null;
  const frame = frameFault(map);
  return frame ? [frame] : [forMatch, forWorld];
}

/** Reports a faulty frame when that is the real reason why a map has no valid starts. */
export function frameFault(map: GameMap): MapProblem | null {
  const { players, obstacle } = matchFit(map);
  return players === 0 && !map.spawn && obstacle?.code !== "tooSmall" ? failedFrame(map) : null;
}
