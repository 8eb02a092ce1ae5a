import { type Direction, type View, viewOf, worldBot, worldViewOf } from "@zmeika/brains";
import { type MatchState, readState, readWorld, type WorldSnapshot, type WorldState } from "@zmeika/protocol";
import { ahead, DIRECTIONS, type Match, movesBetween, sameCell, snakeIn } from "@zmeika/rules";
import type { Pilot, Studio } from "./studio.ts";

const KEYS: Readonly<Record<Direction, string>> = {
  up: "ArrowUp",
  right: "ArrowRight",
  down: "ArrowDown",
  left: "ArrowLeft",
};

export function matchIn(studio: Studio): Match {
  return readState(studio.state as MatchState).match;
}

/** Returns the world as the page's player sees it. */
export function worldIn(studio: Studio): WorldSnapshot {
  const state = studio.state as WorldState;
  return readWorld(state, state.host);
}

function onEachTick(tickNow: () => number, act: () => Promise<void>): Pilot {
  let last = -1;
  return async () => {
    if (last === tickNow()) return false;
    last = tickNow();
    await act();
    return true;
  };
}

/** Steers the first seat through the page's keyboard. */
export function matchPilot(studio: Studio, brain: (view: View) => Direction): Pilot {
  return onEachTick(
    () => matchIn(studio).tick,
    async () => {
      const match = matchIn(studio);
      const snake = snakeIn(match, 0);
      if (match.outcome || !snake?.body.length) return;
      const direction = brain(viewOf(match, 0));
      if (direction !== snake.heading) await studio.page.keyboard.press(KEYS[direction]);
    },
  );
}

export function worldPilot(studio: Studio): Pilot {
  return onEachTick(
    () => worldIn(studio).tick,
    async () => {
      const world = worldIn(studio);
      if (!world.you?.own.body.length) return;
      const view = worldViewOf(world, world.you.own, world.you);
      // `worldBot` rests on some ticks to give people a chance. The demo's player does not rest.
      const order = worldBot(view);
      const { direction, strike } = order.direction ? order : worldBot({ ...view, tick: view.tick + 1 });
      if (direction) await studio.page.keyboard.press(KEYS[direction]);
      if (strike) await studio.page.keyboard.press("Space");
    },
  );
}

/** Heads for the middle of the nearest rival, so that a crash happens when the scene needs one. */
export function reckless({ snakes, you }: View): Direction {
  const own = snakes.find(({ id }) => id === you);
  const head = own?.body[0];
  if (!own || !head) return "up";
  const targets = snakes.filter(({ id }) => id !== you).flatMap(({ body }) => body.slice(0, -2));
  const gap = (direction: Direction): number =>
    Math.min(...targets.map((cell) => movesBetween(cell, ahead(head, direction))));
  const open = DIRECTIONS.filter((way) => !own.body.some((cell) => sameCell(cell, ahead(head, way))));
  return open.sort((a, b) => gap(a) - gap(b))[0] ?? own.heading;
}
