import {
  ahead,
  type Cell,
  cellAt,
  DIRECTIONS,
  distanceField,
  indexOf,
  isInside,
  isSanctuary,
  movesBetween,
  NEVER,
  sameCell,
  UNREACHABLE,
} from "@zmeika/rules";
import { scramble } from "../scramble.ts";
import { bestOf } from "../survey.ts";
import type { WorldOrder, WorldView } from "./world-view.ts";

/** The bot rests on one tick in four, so that a person can outrun it and sometimes strike first. */
const REST_EVERY = 4;
/** An errand lasts about as long as a walk across half of the default world. */
const ERRAND_TICKS = 40;
/** The bot makes a detour of up to this many moves to avoid a cell where it could be struck. */
const DANGER = 6;

/** Strikes a snake next to it, follows a snake in sight, keeps its own head out of reach, and otherwise wanders. */
export function worldBot(view: WorldView): WorldOrder {
  const { map, you, tick } = view;
  if ((tick + you.number) % REST_EVERY === 0) return {};
  const exposed = view.others.filter(({ body: [head] }) => !head || !isSanctuary(map, head));
  const prey = exposed.flatMap(({ body }) => body.filter((cell) => cell !== null));
  const rivalHeads = exposed.flatMap(({ body: [head] }) => head ?? []);

  const atHand = DIRECTIONS.find((direction) =>
    prey.some((cell) => sameCell(cell, ahead(you.head, direction))),
  );
  if (atHand && you.canStrike && !isSanctuary(map, you.head)) return { direction: atHand, strike: true };

  const opensOn = wallsIn(map);
  const goals = prey.length > 0 ? prey : errand(view, opensOn);
  for (const { body } of view.others) for (const cell of body) if (cell) opensOn[indexOf(map, cell)] = NEVER;
  const { moves } = distanceField(map, opensOn, goals);
  const worth = (cell: Cell): number => {
    const distance = moves[indexOf(map, cell)] ?? UNREACHABLE;
    const toRivalHead = Math.min(DANGER, ...rivalHeads.map((head) => movesBetween(head, cell)));
    if (!you.canStrike && rivalHeads.length > 0) return toRivalHead;
    // Two wary bots would wait for each other for ever, so the bot sometimes takes the risk.
    const isWary = toRivalHead <= 1 && scramble(tick * 16 + you.number) % 6 !== 0;
    // The bot has no memory. A penalty for turning back makes it circle its goal instead of jittering there.
    const isUTurn = prey.length === 0 && you.body.some((part) => sameCell(part, cell));
    return (isUTurn ? -DANGER : 0) - (distance === UNREACHABLE ? NEVER : distance) - (isWary ? DANGER : 0);
  };
  const open = DIRECTIONS.filter((direction) => {
    const cell = ahead(you.head, direction);
    return isInside(map, cell) && opensOn[indexOf(map, cell)] === 0;
  });
  return { direction: bestOf(open, (direction) => worth(ahead(you.head, direction))) };
}

/** Chooses a goal for a while. Every second goal is the spawn, because people are usually near it. */
function errand({ map, you, tick }: WorldView, walls: Int16Array): Cell[] {
  const turn = Math.floor(tick / ERRAND_TICKS) + you.number;
  const wanted = scramble(turn * 16 + you.number) % walls.length;
  const anywhere = cellAt(map, Math.max(walls.indexOf(0, wanted), walls.indexOf(0)));
  return [turn % 2 === 0 && map.spawn ? map.spawn : anywhere];
}

/** Returns the walls in the form that `distanceField` takes. */
function wallsIn({ width, height, text }: WorldView["map"]): Int16Array {
  const walls = new Int16Array(width * height);
  // The text has a line break after each row, which the index must not count.
  for (let at = text.indexOf("X"); at >= 0; at = text.indexOf("X", at + 1))
    walls[at - Math.floor(at / (width + 1))] = NEVER;
  return walls;
}
