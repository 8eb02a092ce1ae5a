import { type Cell, type Direction, sameCell } from "../grid/grid.ts";
import type { GameMap } from "../maps/game-map.ts";
import type { Turn } from "../players.ts";

/** The speed is in ticks per second. */
export const WORLD_SPEED = 8;
export const WORLD_CAPACITY = 9;
export const STRIKE_TICKS = 0.5 * WORLD_SPEED;
export const DEATH_TICKS = 5 * WORLD_SPEED;
export const REMAINS_TICKS = 60 * WORLD_SPEED;

export interface WorldSnake {
  /** Snakes are numbered from 1 to 9. */
  readonly number: number;
  /** The head comes first. Cells repeat where the snake is coiled or crosses itself. A dead snake has no cells. */
  readonly body: readonly Cell[];
  /** The centre of the player's window. It is the cell of the head, or the head's last cell while the snake is dead. */
  readonly eye: Cell;
  readonly facing: Direction;
  readonly level: number;
  /** The snake makes one of these queued moves on each tick. */
  readonly moves: readonly Turn[];
  /** The tick on which a queued strike is due. */
  readonly strikeOn: number | null;
  /** The tick of the snake's last strike. */
  readonly struckOn: number | null;
  /** The number of ticks until the snake reappears. */
  readonly deadFor: number;
  readonly deaths: number;
  readonly away: boolean;
  readonly ticksAway: number;
  /** The number of ticks for which the snake will stand still after its player has reconnected. */
  readonly pausedFor: number;
}

export interface Remains {
  readonly cell: Cell;
  /** The tick on which the remains disappear. */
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

/** A snake whose head is on a sanctuary cell can neither strike nor be struck. */
export function isSanctuary(map: Pick<GameMap, "spawn" | "text" | "width">, cell: Cell): boolean {
  return sameCell(map.spawn, cell) || map.text[cell.y * (map.width + 1) + cell.x] === "+";
}

/** The leaders are the players with the highest level. */
export function leadersOf<Ranked extends { readonly level: number }>(players: readonly Ranked[]): Ranked[] {
  const highest = Math.max(...players.map(({ level }) => level));
  return players.filter(({ level }) => level === highest);
}
