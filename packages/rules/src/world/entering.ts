import { type Cell, centreOf, sameCell } from "../grid/grid.ts";
import { isSolid, nearestCell } from "../maps/game-map.ts";
import { RETURN_PAUSE_SECONDS } from "../players.ts";
import {
  changeWorldSnake,
  lengthAt,
  type World,
  WORLD_CAPACITY,
  WORLD_SPEED,
  type WorldSnake,
  worldSnakeIn,
} from "./world.ts";

/** Returns null if the world is full. */
export function lowestFreeNumber(world: World): number | null {
  for (let number = 1; number <= WORLD_CAPACITY; number++) if (!worldSnakeIn(world, number)) return number;
  return null;
}

export function newWorldSnake(number: number, eye: Cell): WorldSnake {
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
  const snakes = [...world.snakes, newWorldSnake(number, spawnOf(world))].sort((a, b) => a.number - b.number);
  return appear({ ...world, snakes }, number);
}

export function leaveWorld(world: World, number: number): World {
  return { ...world, snakes: world.snakes.filter((snake) => snake.number !== number) };
}

export function setWorldSnakeAway(world: World, number: number, away: boolean): World {
  const pausedFor = away ? 0 : RETURN_PAUSE_SECONDS * WORLD_SPEED;
  return changeWorldSnake(world, number, (snake) => ({
    ...snake,
    away,
    pausedFor,
    moves: [],
    strikeOn: null,
  }));
}

/** Puts the snake, coiled up, on the spawn cell or the nearest free cell. If no cell is free, the snake waits. */
export function appear(world: World, number: number): World {
  const { map, snakes } = world;
  const isFree = (cell: Cell): boolean =>
    !isSolid({ settings: map, map }, cell) &&
    !snakes.some(({ body }) => body.some((part) => sameCell(part, cell)));
  const eye = nearestCell(map, map.opensOn, spawnOf(world), isFree);
  if (!eye) return world;
  return changeWorldSnake(world, number, (snake) => ({
    ...snake,
    eye,
    body: Array<Cell>(lengthAt(snake.level)).fill(eye),
  }));
}

function spawnOf({ map }: World): Cell {
  return map.spawn ?? centreOf(map);
}
