import { ahead, type Cell, sameCell } from "../grid/grid.ts";
import { isSolid } from "../maps/game-map.ts";
import { AWAY_LIMIT_SECONDS } from "../players.ts";
import { appear } from "./entering.ts";
import { moveOn } from "./orders.ts";
import {
  DEATH_TICKS,
  isSanctuary,
  lengthAt,
  REMAINS_TICKS,
  type World,
  WORLD_SPEED,
  type WorldSnake,
} from "./world.ts";

export interface Kill {
  readonly killer: number;
  readonly victim: number;
}

export interface WorldTick {
  readonly world: World;
  readonly kills: readonly Kill[];
}

export function stepWorld(before: World): WorldTick {
  const turned = turnHeads(passTime(before));
  // Strikes come before moves, so that they hit what the striker saw.
  const kills = findKills(turned);
  const moved = moveAll(applyKills(turned, kills));
  const returning = moved.snakes.filter(({ body, deadFor }) => body.length === 0 && deadFor === 0);
  return { world: returning.reduce((world, { number }) => appear(world, number), moved), kills };
}

function passTime(world: World): World {
  const tick = world.tick + 1;
  const snakes = world.snakes
    .map((snake) => ({
      ...snake,
      deadFor: Math.max(0, snake.deadFor - 1),
      pausedFor: Math.max(0, snake.pausedFor - 1),
      // A world has no end, so the allowance refills while the player is connected.
      ticksAway: Math.max(0, snake.ticksAway + (snake.away ? 1 : -1)),
    }))
    .filter(({ ticksAway }) => ticksAway <= AWAY_LIMIT_SECONDS * WORLD_SPEED);
  return { ...world, tick, snakes, remains: world.remains.filter(({ fadeOn }) => fadeOn > tick) };
}

/** A head turns even if its move is blocked. */
function turnHeads(world: World): World {
  const snakes = world.snakes.map((snake) => {
    const strikes = snake.strikeOn === world.tick;
    return {
      ...snake,
      facing: moveOn(snake, world.tick) ?? snake.facing,
      strikeOn: strikes ? null : snake.strikeOn,
      struckOn: strikes && !isSanctuary(world.map, snake.eye) ? world.tick : snake.struckOn,
    };
  });
  return { ...world, snakes };
}

function findKills({ map, tick, snakes }: World): Kill[] {
  return snakes
    .filter(({ struckOn }) => struckOn === tick)
    .flatMap((killer) => {
      const target = ahead(killer.eye, killer.facing);
      const victim = snakes.find((other) => other !== killer && covers(other.body, target));
      return victim && !isSanctuary(map, victim.eye)
        ? [{ killer: killer.number, victim: victim.number }]
        : [];
    });
}

function applyKills(world: World, kills: readonly Kill[]): World {
  let { remains } = world;
  const snakes = world.snakes.map((snake) => {
    const { number, eye, deaths } = snake;
    const level = snake.level + (kills.some(({ killer }) => killer === number) ? 1 : 0);
    const wounds = kills.filter(({ victim }) => victim === number).length;
    if (wounds === 0) return { ...snake, level };
    remains = [
      ...remains.filter(({ cell }) => !sameCell(cell, eye)),
      { cell: eye, fadeOn: world.tick + REMAINS_TICKS },
    ];
    return {
      ...snake,
      level: level - wounds,
      body: [],
      moves: [],
      strikeOn: null,
      deadFor: DEATH_TICKS,
      deaths: deaths + 1,
    };
  });
  return { ...world, snakes, remains };
}

/** Every tail moves up by one cell, even if the head stands still. This is how a snake coils up. */
function moveAll(world: World): World {
  const { map, tick } = world;
  const plans = world.snakes.map((snake) => ({
    snake,
    wanted: moveOn(snake, tick) && ahead(snake.eye, snake.facing),
    trail: trailOf(snake),
  }));
  const snakes = plans.map(({ snake, wanted, trail }) => {
    if (snake.body.length === 0) return snake;
    const isBlocked =
      !wanted ||
      isSolid({ settings: map, map }, wanted) ||
      plans.some(
        (other) => other.snake !== snake && (sameCell(other.wanted, wanted) || covers(other.trail, wanted)),
      );
    const eye = isBlocked ? snake.eye : wanted;
    return { ...snake, eye, body: [eye, ...trail], moves: wanted ? snake.moves.slice(1) : snake.moves };
  });
  return { ...world, snakes };
}

function trailOf({ body, level }: WorldSnake): Cell[] {
  return body.slice(0, lengthAt(level) - 1);
}

function covers(body: readonly Cell[], cell: Cell): boolean {
  return body.some((part) => sameCell(part, cell));
}
