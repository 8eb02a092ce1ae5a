import { RETURN_PAUSE_SECONDS } from "../ending.ts";
import { type Cell, centreOf, sameCell } from "../grid.ts";
import { isSolid, nearestCell } from "../maps/game-map.ts";
import {
  changeDweller,
  type Dweller,
  dwellerIn,
  lengthAt,
  type World,
  WORLD_CAPACITY,
  WORLD_SPEED,
} from "./world.ts";

/** Null when the world is full. */
export function lowestFreeNumber(world: World): number | null {
  for (let number = 1; number <= WORLD_CAPACITY; number++) if (!dwellerIn(world, number)) return number;
  return null;
}

export function newDweller(number: number, eye: Cell): Dweller {
  return {
    number,
    body: [],
    eye,
    facing: "down",
    level: 0,
    moves: [],
    strikeOn: null,
    struckOn: null,
    deadFor: 0,
    deaths: 0,
    away: false,
    ticksAway: 0,
    pausedFor: 0,
  };
}

export function enterWorld(world: World, number: number): World {
  const dwellers = [...world.dwellers, newDweller(number, spawnOf(world))].sort(
    (a, b) => a.number - b.number,
  );
  return appear({ ...world, dwellers }, number);
}

export function leaveWorld(world: World, number: number): World {
  return { ...world, dwellers: world.dwellers.filter((dweller) => dweller.number !== number) };
}

export function setDwellerAway(world: World, number: number, away: boolean): World {
  const pausedFor = away ? 0 : RETURN_PAUSE_SECONDS * WORLD_SPEED;
  return changeDweller(world, number, (dweller) => ({
    ...dweller,
    away,
    pausedFor,
    moves: [],
    strikeOn: null,
  }));
}

/** Coiled on the spawn cell or the nearest free one. With none free, it waits. */
export function appear(world: World, number: number): World {
  const { map, dwellers } = world;
  const isFree = (cell: Cell): boolean =>
    !isSolid({ settings: map, map }, cell) &&
    !dwellers.some(({ body }) => body.some((part) => sameCell(part, cell)));
  const eye = nearestCell(map, map.opensOn, spawnOf(world), isFree);
  if (!eye) return world;
  return changeDweller(world, number, (dweller) => ({
    ...dweller,
    eye,
    body: Array<Cell>(lengthAt(dweller.level)).fill(eye),
  }));
}

function spawnOf({ map }: World): Cell {
  return map.spawn ?? centreOf(map);
}
