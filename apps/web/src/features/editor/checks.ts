import {
  ahead,
  type Catalogue,
  type Cell,
  cellAt,
  DIRECTIONS,
  type Field,
  frameFault,
  type GameMap,
  isInPlay,
  isSolid,
  mapFault,
  type MapProblem,
  matchFit,
  rangeObstacle,
  spareHunters,
  STANDARD_OFFER,
  worldObstacle,
} from "@zmeika/rules";

/** The checks say what can be played on a map on this server, and which problems prevent more. */
export interface Checks {
  /** This is the most players in a match, or 0 if the map allows no match. */
  readonly players: number;
  readonly isWorld: boolean;
  readonly problems: readonly MapProblem[];
}

/** The standard ranges apply until the server has sent its own. */
export function checksOf(map: GameMap, catalogue: Catalogue | null): Checks {
  const offer = catalogue?.offer ?? STANDARD_OFFER;
  const isOffered = catalogue?.maps.some(({ name }) => name === map.name) ?? false;
  const faults = [mapFault(map), isOffered ? null : rangeObstacle(map, offer)].filter(
    (each) => each !== null,
  );
  const { players, obstacles } = matchFit(map);
  const forWorld = worldObstacle(map);
  const { min, max } = offer.ranges.players;
  const frame = frameFault(map);
  const spare = spareHunters(map, offer);
  return {
    players: faults.length > 0 || players < min ? 0 : Math.min(players, max),
    isWorld: faults.length === 0 && !forWorld,
    // A map with no spawn is not meant for a world.
    problems: [
      ...faults,
      ...(frame ? [frame] : obstacles),
      ...(forWorld && map.spawn ? [forWorld] : []),
      ...(spare ? [spare] : []),
    ],
  };
}

/** Returns the nearest size that the server accepts. */
export function fieldInRange(field: Field, catalogue: Catalogue | null): Field {
  const side = (name: keyof Field): number => {
    const { min, max } = (catalogue?.offer ?? STANDARD_OFFER).ranges[name];
    return Math.max(min, Math.min(max, field[name]));
  };
  return { width: side("width"), height: side("height") };
}

/** An apple can land in a dead end, and a snake that follows it there crashes. */
export function deadEndsOf(map: GameMap): Cell[] {
  const ground = { settings: map, map };
  const ends = [];
  for (const index of map.opensOn.keys()) {
    const cell = cellAt(map, index);
    if (!isInPlay(ground, cell) || isSolid(ground, cell)) continue;
    let ways = 0;
    for (const direction of DIRECTIONS) if (!isSolid(ground, ahead(cell, direction))) ways++;
    if (ways < 2) ends.push(cell);
  }
  return ends;
}
