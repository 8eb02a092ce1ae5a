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

/** It acts on three ticks of four, so that a person can outrun it and sometimes strike first. */
const REST_EVERY = 4;
/** About as long as a walk across half of the standard world takes. */
const ERRAND_TICKS = 40;
/** In moves: what it would go round to avoid a cell on which a head can strike it. */
const DANGER = 6;

/** Strikes what is beside it, stalks what it sees, keeps its head out of reach, and otherwise wanders. */
export function worldBot(view: WorldView): WorldOrder {
  const { map, you, tick } = view;
  if ((tick + you.number) % REST_EVERY === 0) return {};
  const exposed = view.others.filter(({ body: [head] }) => !head || !isSanctuary(map, head));
  const prey = exposed.flatMap(({ body }) => body.filter((cell) => cell !== null));
  const fangs = exposed.flatMap(({ body: [head] }) => head ?? []);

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
    const nearestFang = Math.min(DANGER, ...fangs.map((fang) => movesBetween(fang, cell)));
    if (!you.canStrike && fangs.length > 0) return nearestFang;
    // Two that each waited for the other to step up would wait for ever, so now and then it dares.
    const isWary = nearestFang <= 1 && scramble(tick * 16 + you.number) % 6 !== 0;
    // It cannot remember that it has arrived, so it strolls on round its goal instead of jittering there.
    const isUTurn = prey.length === 0 && you.body.some((part) => sameCell(part, cell));
    return (isUTurn ? -DANGER : 0) - (distance === UNREACHABLE ? NEVER : distance) - (isWary ? DANGER : 0);
  };
  const open = DIRECTIONS.filter((direction) => {
    const cell = ahead(you.head, direction);
    return isInside(map, cell) && opensOn[indexOf(map, cell)] === 0;
  });
  return { direction: bestOf(open, (direction) => worth(ahead(you.head, direction))) };
}

/** Somewhere to go for a while: every other time the spawn, round which people are found. */
function errand({ map, you, tick }: WorldView, walls: Int16Array): Cell[] {
  const turn = Math.floor(tick / ERRAND_TICKS) + you.number;
  const wanted = scramble(turn * 16 + you.number) % walls.length;
  const anywhere = cellAt(map, Math.max(walls.indexOf(0, wanted), walls.indexOf(0)));
  return [turn % 2 === 0 && map.spawn ? map.spawn : anywhere];
}

/** As a distance field takes them. */
function wallsIn({ width, height, text }: WorldView["map"]): Int16Array {
  const walls = new Int16Array(width * height);
  // Each row before a wall has a line break.
  for (let at = text.indexOf("X"); at >= 0; at = text.indexOf("X", at + 1))
    walls[at - Math.floor(at / (width + 1))] = NEVER;
  return walls;
}
