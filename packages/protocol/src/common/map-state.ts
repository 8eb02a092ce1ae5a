import { type GameMap, parseMap } from "@zmeika/rules";

interface MapHolder {
  readonly mapName: string;
  readonly mapText: string;
}

const parsed = new WeakMap<MapHolder, GameMap>();

/** A room never changes its map, so each map is parsed only once. */
export function readMapOf(state: MapHolder): GameMap {
  const map = parsed.get(state) ?? parseMap(state.mapText, state.mapName).map;
  parsed.set(state, map);
  return map;
}
