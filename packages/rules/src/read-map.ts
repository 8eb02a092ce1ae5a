import type { GameMap } from "./maps/game-map.ts";
import { MapError, parseMap } from "./maps/parse-map.ts";
import { matchFit } from "./match/map-fit.ts";
import { worldObstacle } from "./world/map-fit.ts";

/** Reads a map's file, and throws a `MapError` unless something can be played on it. */
export function readMap(text: string, name: string, file = name): GameMap {
  const { map, placeOf } = parseMap(text, name, file);
  const [safeCell] = map.safe;
  if (safeCell && !map.spawn)
    throw new MapError(file, placeOf(safeCell), "it has a safe area, but the spawn cell S is missing.");
  const [{ players, obstacle: forMatch }, forWorld] = [matchFit(map), worldObstacle(map)];
  if (players > 0 || !forMatch || !forWorld) return map;
  const cell = forWorld.cell ?? forMatch.cell;
  throw new MapError(
    file,
    cell && placeOf(cell),
    `${forMatch.problem}, so it is unfit for a match; and ${forWorld.problem}.`,
  );
}
