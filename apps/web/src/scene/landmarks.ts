import {
  ahead,
  type Cell,
  centreOf,
  type Direction,
  DIRECTIONS,
  distanceField,
  type GameMap,
  indexOf,
  isInside,
  isSolid,
  movesBetween,
  nearestCell,
} from "@zmeika/rules";
import { SIGNS } from "../ui/signs.ts";

/** A landmark helps players find their way. It depends only on the map, so all players see the same landmarks. */
export interface Landmark {
  /** The index of the landmark's symbol in `SIGNS`. */
  readonly sign: number;
  readonly cell: Cell;
  /** The landmark's cell is a wall, so a monument can stand there. */
  readonly isOnWall: boolean;
}

export interface Waymarks {
  readonly landmarks: readonly Landmark[];
  /** The indices of the road cells, which lead from the spawn to each landmark. */
  readonly roads: ReadonlySet<number>;
}

/** These are the landmarks' ideal positions as shares of the map's width and height, clockwise from the north. */
const STATIONS = [
  [0.5, 0.16],
  [0.82, 0.18],
  [0.84, 0.5],
  [0.82, 0.82],
  [0.5, 0.84],
  [0.18, 0.82],
  [0.16, 0.5],
  [0.18, 0.18],
] as const;
/** A landmark moves up to `STRAY` cells to find a wall. It stays `APART` cells from the spawn and other landmarks. */
const STRAY = 6;
const APART = 8;

const known = new WeakMap<GameMap, Waymarks>();

export function waymarksOf(map: GameMap): Waymarks {
  const waymarks = known.get(map) ?? find(map);
  known.set(map, waymarks);
  return waymarks;
}

function find(map: GameMap): Waymarks {
  const start = map.spawn ?? centreOf(map);
  const { moves } = distanceField(map, map.opensOn, [start]);
  const movesTo = (cell: Cell): number => (isInside(map, cell) ? (moves[indexOf(map, cell)] ?? -1) : -1);
  const isWall = (cell: Cell): boolean => isSolid({ settings: map, map }, cell);
  const open = new Int16Array(moves.length);
  const landmarks: Landmark[] = [];
  const roads = new Set<number>();
  for (const [sign, [across, down]] of STATIONS.slice(0, SIGNS.length).entries()) {
    const station = { x: Math.floor(across * map.width), y: Math.floor(down * map.height) };
    const wall = nearestCell(map, open, station, (cell) => isWall(cell) && movesTo(ahead(cell, "down")) >= 0);
    const isOnWall = wall !== null && movesBetween(wall, station) <= STRAY;
    const cell = isOnWall ? wall : nearestCell(map, open, station, (each) => movesTo(each) >= 0);
    if (
      !cell ||
      [start, ...landmarks.map((other) => other.cell)].some((other) => movesBetween(other, cell) < APART)
    )
      continue;
    landmarks.push({ sign, cell, isOnWall });

    // The road leads back to the spawn. It joins another road where it can, and otherwise keeps straight.
    let at = isOnWall ? ahead(cell, "down") : cell;
    let way: Direction = DIRECTIONS[0];
    while (!roads.has(indexOf(map, at))) {
      roads.add(indexOf(map, at));
      const from = at;
      const ways: Direction[] = [way, ...DIRECTIONS].filter(
        (each) => movesTo(from) > 0 && movesTo(ahead(from, each)) === movesTo(from) - 1,
      );
      const next = ways.find((each) => roads.has(indexOf(map, ahead(from, each)))) ?? ways[0];
      if (next) [at, way] = [ahead(from, next), next];
    }
  }
  return { landmarks, roads };
}
