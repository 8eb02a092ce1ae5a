import { distanceField } from "../grid/distance-field.ts";
import type { GameMap } from "../maps/game-map.ts";
import type { MapProblem } from "../maps/problems.ts";
import { WORLD_CAPACITY } from "./world.ts";

/** Explains why the map cannot be used for a world. Returns null if it can. */
export function worldObstacle(map: GameMap): MapProblem | null {
  if (!map.spawn) return { code: "noSpawn", cell: null };
  const { room } = distanceField(map, map.opensOn, [map.spawn]);
  if (room > WORLD_CAPACITY) return null;
  return { code: "spawnEnclosed", cell: map.spawn, values: { least: WORLD_CAPACITY } };
}

const USUAL_MAP = "meadow";

/** Returns the maps that suit a world, with the default map first. */
export function worldMaps(maps: readonly GameMap[]): GameMap[] {
  const isUsual = ({ name }: GameMap): number => Number(name === USUAL_MAP);
  return maps.filter((map) => !worldObstacle(map)).sort((a, b) => isUsual(b) - isUsual(a));
}
