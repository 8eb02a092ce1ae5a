import { type Cell, type Direction, sameCell } from "../grid/grid.ts";
import type { GameMap } from "../maps/game-map.ts";
import type { Turn } from "../players.ts";

/** Ticks a second. */
export const WORLD_SPEED = 8;
export const WORLD_CAPACITY = 9;
export const STRIKE_TICKS = 0.5 * WORLD_SPEED;
export const DEATH_TICKS = 5 * WORLD_SPEED;
export const REMAINS_TICKS = 60 * WORLD_SPEED;

export interface WorldSnake {
  /** 1 to 9. */
  readonly number: number;
  /** Head first. Cells repeat where it is coiled or crosses itself. Empty while it is dead. */
  readonly body: readonly Cell[];
  /** The middle of its window: its head, or where that last was. */
  readonly eye: Cell;
  readonly facing: Direction;
  readonly level: number;
  /** Moves that it has been told to make, one a tick. */
  readonly moves: readonly Turn[];
  /** The tick on which it has been told to strike. */
  readonly strikeOn: number | null;
  /** The tick of its last strike. */
  readonly struckOn: number | null;
  /** Ticks until it reappears. */
  readonly deadFor: number;
  readonly deaths: number;
  readonly away: boolean;
  readonly ticksAway: number;
  /** Coming ticks on which it stands still, after its player's return. */
  readonly pausedFor: number;
}

export interface Remains {
  readonly cell: Cell;
  /** The tick on which they are gone. */
  readonly fadeOn: number;
}

export interface World {
  readonly map: GameMap;
  readonly tick: number;
  readonly snakes: readonly WorldSnake[];
  readonly remains: readonly Remains[];
}

export function createWorld(map: GameMap): World {
  return { map, tick: 0, snakes: [], remains: [] };
}

export function worldSnakeIn(world: World, number: number): WorldSnake | undefined {
  return world.snakes.find((snake) => snake.number === number);
}

/** Returns the same world when `change` returns the same snake. */
export function changeWorldSnake(
  world: World,
  number: number,
  change: (snake: WorldSnake) => WorldSnake,
): World {
  const snakes = world.snakes.map((snake) => (snake.number === number ? change(snake) : snake));
  return snakes.every((snake, index) => snake === world.snakes[index]) ? world : { ...world, snakes };
}

export function lengthAt(level: number): number {
  return Math.min(12, Math.max(3, 3 + level));
}

/** A snake whose head is here can neither strike nor be struck. */
export function isSanctuary(map: Pick<GameMap, "spawn" | "text" | "width">, cell: Cell): boolean {
  return sameCell(map.spawn, cell) || map.text[cell.y * (map.width + 1) + cell.x] === "+";
}

/** Those with the highest level. */
export function leadersOf<Ranked extends { readonly level: number }>(players: readonly Ranked[]): Ranked[] {
  const highest = Math.max(...players.map(({ level }) => level));
  return players.filter(({ level }) => level === highest);
}
