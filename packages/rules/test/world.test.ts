import assert from "node:assert/strict";
import {
  changeWorldSnake,
  createWorld,
  type Direction,
  enterWorld,
  leadersOf,
  leaveWorld,
  lengthAt,
  lowestFreeNumber,
  newWorldSnake,
  orderMove,
  orderStrike,
  parseMap,
  setWorldSnakeAway,
  sightOf,
  stepWorld,
  type World,
  type WorldSnake,
  worldSnakeIn,
} from "@zmeika/rules";

/** Builds a world from a map in which each digit is a player's coiled snake. */
function drawnWorld(picture: string): World {
  const rows = picture.trim().split(/\s+/);
  const snakes = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      /\d/.test(mark) ? { ...newWorldSnake(+mark, { x, y }), body: Array(3).fill({ x, y }) } : [],
    ),
  );
  return { ...createWorld(parseMap(rows.join("\n").replace(/\d/g, "."), "test").map), snakes };
}

/** Plays one tick. An order is a direction, with `!` for a strike. */
function play(world: World, orders: Record<number, string> = {}) {
  for (const [number, order] of Object.entries(orders)) {
    const direction = order.replace("!", "") as Direction;
    if (direction) world = orderMove(world, +number, { direction });
    if (order.endsWith("!")) world = orderStrike(world, +number, {});
  }
  return stepWorld(world).world;
}

const repeat = (world: World, ticks: number, orders = {}): World =>
  ticks === 0 ? world : repeat(play(world, orders), ticks - 1, orders);
const who = (world: World, number: number) => worldSnakeIn(world, number) as WorldSnake;
const xs = (world: World, number: number) => who(world, number).body.map(({ x }) => x);
const levels = (world: World) => world.snakes.map(({ level }) => level);

describe("a world", () => {
  it("gives each player the lowest free number, up to 9", () => {
    let world = drawnWorld("..... ..S.. .....");
    for (let count = 0; count < 9; count++) world = enterWorld(world, lowestFreeNumber(world) ?? 0);
    assert.deepEqual(
      [lowestFreeNumber(world), lowestFreeNumber(leaveWorld(leaveWorld(world, 7), 3))],
      [null, 3],
    );
  });

  it("puts a player on the spawn or, if that is taken, on the nearest free cell", () => {
    const world = enterWorld(enterWorld(drawnWorld(".XS.."), 1), 2);
    assert.deepEqual(
      [xs(world, 1), xs(world, 2)],
      [
        [2, 2, 2],
        [3, 3, 3],
      ],
    );
  });

  it("moves a snake only when told, a cell a tick, and coils it up when it stands", () => {
    const told = ["right", "right"].reduce(
      (world, direction) => orderMove(world, 1, { direction: direction as Direction }),
      drawnWorld("1...."),
    );
    assert.deepEqual(
      [1, 2, 3, 4, 5].map((ticks) => xs(repeat(told, ticks), 1)),
      [
        [1, 0, 0],
        [2, 1, 0],
        [2, 2, 1],
        [2, 2, 2],
        [2, 2, 2],
      ],
    );
  });

  it("lets a snake reverse and cross itself", () => {
    assert.deepEqual(xs(play(repeat(drawnWorld("1...."), 2, { 1: "right" }), { 1: "left" }), 1), [1, 2, 1]);
  });

  it("blocks a snake at walls, borders and others without harm, and still turns its head", () => {
    for (const direction of ["left", "up", "right"]) {
      const { body, facing, level } = who(play(drawnWorld("X12"), { 1: direction }), 1);
      assert.deepEqual([body[0], facing, level], [{ x: 1, y: 0 }, direction, 0]);
    }
  });

  it("keeps two that want one cell where they are", () => {
    const world = play(drawnWorld("1.2"), { 1: "right", 2: "left" });
    assert.deepEqual([xs(world, 1)[0], xs(world, 2)[0]], [0, 2]);
  });

  it("kills the snake in front of a striking head, by any part, and moves both levels", () => {
    const world = play(repeat(drawnWorld("2... 1..."), 2, { 2: "right" }), { 1: "up!" });
    assert.deepEqual([who(world, 1).level, who(world, 2).level, who(world, 2).body], [1, -1, []]);
    assert.deepEqual(
      world.remains.map(({ cell }) => cell),
      [{ x: 2, y: 0 }],
    );
    assert.deepEqual(
      leadersOf(world.snakes).map(({ number }) => number),
      [1],
    );
  });

  it("allows one strike in 0.5 s", () => {
    const missed = play(drawnWorld("12"), { 1: "!" });
    assert.deepEqual(
      [3, 4].map((ticks) => who(repeat(missed, ticks, { 1: "right!" }), 2).deaths),
      [0, 1],
    );
  });

  it("lets nobody strike from the spawn or a safe area, or be struck there", () => {
    for (const sanctuary of ["S", "+"]) {
      const inside = play(drawnWorld(`1${sanctuary}2`), { 1: "right" });
      assert.deepEqual(levels(play(inside, { 1: "right!", 2: "left!" })), [0, 0]);
    }
  });

  it("kills both when two strike each other on one tick", () => {
    const world = play(drawnWorld("12"), { 1: "right!", 2: "left!" });
    assert.deepEqual(
      [world.snakes.map(({ deaths }) => deaths), levels(world)],
      [
        [1, 1],
        [0, 0],
      ],
    );
  });

  it("counts a kill for each of two who strike one victim", () => {
    assert.deepEqual(levels(play(drawnWorld("123"), { 1: "right!", 3: "left!" })), [1, -2, 1]);
  });

  it("makes a snake 3 plus its level long, from 3 to 12, and resets the level on leaving", () => {
    assert.deepEqual([-2, 0, 4, 9, 20].map(lengthAt), [3, 3, 7, 12, 12]);
    const strong = repeat(
      changeWorldSnake(drawnWorld("1S"), 1, (snake) => ({ ...snake, level: 2 })),
      3,
    );
    assert.deepEqual([who(strong, 1).body.length, levels(enterWorld(leaveWorld(strong, 1), 1))], [5, [0]]);
  });

  it("holds a victim for 5 s, and leaves remains that block nobody for a minute", () => {
    const killed = play(drawnWorld("12..S"), { 1: "right!" });
    assert.deepEqual(xs(killed, 1)[0], 1);
    const waited = repeat(killed, 39, { 2: "left!" });
    assert.deepEqual([xs(waited, 2), who(waited, 1).deaths, xs(play(waited), 2)], [[], 0, [4, 4, 4]]);
    assert.deepEqual(
      sightOf(waited, who(waited, 2)).glimpses.map(({ number }) => number),
      [1],
    );
    assert.deepEqual(
      [479, 480].map((ticks) => repeat(killed, ticks).remains.length),
      [1, 0],
    );
  });

  it("tells of nothing more than one cell outside the 11 × 9 window", () => {
    const world = drawnWorld(`1.....23 ${"........ ".repeat(4)} 4....... 5.......`);
    assert.deepEqual(
      sightOf(world, who(world, 1)).glimpses.map(({ number }) => number),
      [2, 4],
    );
    const leaving = play(play(world, { 3: "down" }), { 2: "down" });
    const halfOut = play(leaving, { 2: "down" });
    const out = play(halfOut, { 2: "right" });
    assert.deepEqual(sightOf(out, who(out, 1)).glimpses[0].body, [null, { x: 6, y: 2 }, { x: 6, y: 1 }]);
  });

  it("stands an away snake still, moves it 1 s after the return, and drops it after 20 s in all", () => {
    const away = repeat(setWorldSnakeAway(drawnWorld("1.."), 1, true), 100, { 1: "right" });
    const back = setWorldSnakeAway(away, 1, false);
    assert.deepEqual(
      [8, 9].map((ticks) => xs(repeat(back, ticks, { 1: "right" }), 1)[0]),
      [0, 1],
    );
    assert.deepEqual(
      [60, 61].map((ticks) => repeat(setWorldSnakeAway(back, 1, true), ticks).snakes.length),
      [1, 0],
    );
  });

  it("refills the allowance for being away while the player is connected", () => {
    let world = drawnWorld("1..");
    for (let drops = 0; drops < 30; drops++) {
      world = repeat(setWorldSnakeAway(world, 1, true), 24);
      world = repeat(setWorldSnakeAway(world, 1, false), 100);
    }
    assert.deepEqual(
      [160, 161].map((ticks) => repeat(setWorldSnakeAway(world, 1, true), ticks).snakes.length),
      [1, 0],
    );
  });
});
