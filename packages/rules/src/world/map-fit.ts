import { distanceField } from "../grid/distance-field.ts";
import type { GameMap, Obstacle } from "../maps/game-map.ts";
import { WORLD_CAPACITY } from "./world.ts";

/** Why no world can be played on the map, if none can. */
export function worldObstacle(map: GameMap): Obstacle | null {
  if (!map.spawn) return { problem: "a world needs a spawn cell, S", cell: null };
  const { room } = distanceField(map, map.opensOn, [map.spawn]);
  if (room > WORLD_CAPACITY) return null;
  return {
    problem: `a world needs more than ${WORLD_CAPACITY} cells that can be reached from its spawn`,
    cell: map.spawn,
  };
}

const USUAL_MAP = "meadow";

/** Those on which a world can be played, the usual one first. */
export function worldMaps(maps: readonly GameMap[]): GameMap[] {
  const isUsual = ({ name }: GameMap): number => Number(name === USUAL_MAP);
  return maps.filter((map) => !worldObstacle(map)).sort((a, b) => isUsual(b) - isUsual(a));
}
