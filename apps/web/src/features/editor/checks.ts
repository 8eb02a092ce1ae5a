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
  STANDARD_OFFER,
  worldObstacle,
} from "@zmeika/rules";

/** What can be played on a map here, and what is in the way of more. */
export interface Checks {
  /** The most in a match; 0 if there can be none. */
  readonly players: number;
  readonly isWorld: boolean;
  readonly problems: readonly MapProblem[];
}

/** Until the server has told its ranges, the standard ones count. */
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
  return {
    players: faults.length > 0 || players < min ? 0 : Math.min(players, max),
    isWorld: faults.length === 0 && !forWorld,
    // A map with no spawn is not meant for a world.
    problems: [...faults, ...(frame ? [frame] : obstacles), ...(forWorld && map.spawn ? [forWorld] : [])],
  };
}

/** The nearest size that the server takes. */
export function fieldInRange(field: Field, catalogue: Catalogue | null): Field {
  const side = (name: keyof Field): number => {
    const { min, max } = (catalogue?.offer ?? STANDARD_OFFER).ranges[name];
    return Math.max(min, Math.min(max, field[name]));
  };
  return { width: side("width"), height: side("height") };
}

/** An apple can land in these, and whoever follows it crashes. */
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
