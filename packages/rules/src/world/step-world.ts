import { AWAY_LIMIT_SECONDS } from "../ending.ts";
import { ahead, type Cell, sameCell } from "../grid.ts";
import { isSolid } from "../maps/game-map.ts";
import { moveOn } from "./orders.ts";
import { appear } from "./presence.ts";
import {
  DEATH_TICKS,
  type Dweller,
  isSanctuary,
  lengthAt,
  REMAINS_TICKS,
  type World,
  WORLD_SPEED,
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
  const returning = moved.dwellers.filter(({ body, deadFor }) => body.length === 0 && deadFor === 0);
  return { world: returning.reduce((world, { number }) => appear(world, number), moved), kills };
}

function passTime(world: World): World {
  const tick = world.tick + 1;
  const dwellers = world.dwellers
    .map((dweller) => ({
      ...dweller,
      deadFor: Math.max(0, dweller.deadFor - 1),
      pausedFor: Math.max(0, dweller.pausedFor - 1),
      ticksAway: dweller.ticksAway + (dweller.away ? 1 : 0),
    }))
    .filter(({ ticksAway }) => ticksAway <= AWAY_LIMIT_SECONDS * WORLD_SPEED);
  return { ...world, tick, dwellers, remains: world.remains.filter(({ fadeOn }) => fadeOn > tick) };
}

/** A head turns even where it cannot go. */
function turnHeads(world: World): World {
  const dwellers = world.dwellers.map((dweller) => {
    const strikes = dweller.strikeOn === world.tick;
    return {
      ...dweller,
      facing: moveOn(dweller, world.tick) ?? dweller.facing,
      strikeOn: strikes ? null : dweller.strikeOn,
      struckOn: strikes && !isSanctuary(world.map, dweller.eye) ? world.tick : dweller.struckOn,
    };
  });
  return { ...world, dwellers };
}

function findKills({ map, tick, dwellers }: World): Kill[] {
  return dwellers
    .filter(({ struckOn }) => struckOn === tick)
    .flatMap((killer) => {
      const target = ahead(killer.eye, killer.facing);
      const victim = dwellers.find((other) => other !== killer && covers(other.body, target));
      return victim && !isSanctuary(map, victim.eye)
        ? [{ killer: killer.number, victim: victim.number }]
        : [];
    });
}

function applyKills(world: World, kills: readonly Kill[]): World {
  let { remains } = world;
  const dwellers = world.dwellers.map((dweller) => {
    const { number, eye, deaths } = dweller;
    const level = dweller.level + (kills.some(({ killer }) => killer === number) ? 1 : 0);
    const wounds = kills.filter(({ victim }) => victim === number).length;
    if (wounds === 0) return { ...dweller, level };
    remains = [
      ...remains.filter(({ cell }) => !sameCell(cell, eye)),
      { cell: eye, fadeOn: world.tick + REMAINS_TICKS },
    ];
    return {
      ...dweller,
      level: level - wounds,
      body: [],
      moves: [],
      strikeOn: null,
      deadFor: DEATH_TICKS,
      deaths: deaths + 1,
    };
  });
  return { ...world, dwellers, remains };
}

/** Every tail follows on by a cell, whether or not its head moves: that is how a snake coils up. */
function moveAll(world: World): World {
  const { map, tick } = world;
  const plans = world.dwellers.map((dweller) => ({
    dweller,
    wanted: moveOn(dweller, tick) && ahead(dweller.eye, dweller.facing),
    trail: trailOf(dweller),
  }));
  const dwellers = plans.map(({ dweller, wanted, trail }) => {
    if (dweller.body.length === 0) return dweller;
    const isBlocked =
      !wanted ||
      isSolid({ settings: map, map }, wanted) ||
      plans.some(
        (other) =>
          other.dweller !== dweller && (sameCell(other.wanted, wanted) || covers(other.trail, wanted)),
      );
    const eye = isBlocked ? dweller.eye : wanted;
    return { ...dweller, eye, body: [eye, ...trail], moves: wanted ? dweller.moves.slice(1) : dweller.moves };
  });
  return { ...world, dwellers };
}

function trailOf({ body, level }: Dweller): Cell[] {
  return body.slice(0, lengthAt(level) - 1);
}

function covers(body: readonly Cell[], cell: Cell): boolean {
  return body.some((part) => sameCell(part, cell));
}
