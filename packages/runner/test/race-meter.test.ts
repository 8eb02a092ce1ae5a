import assert from "node:assert/strict";
import {
  type Cell,
  chooseSettings,
  createMatch,
  type Direction,
  line,
  type Match,
  NO_STALL,
  OPPOSITE,
  queueTurn,
  readMap,
  seededPlacer,
  type Snake,
  step,
} from "@zmeika/rules";
import { RaceMeter } from "../src/offline/race-meter.ts";

const APPLE = { x: 10, y: 10 };

function snakeAt(x: number, y: number, heading: Direction, rest: Partial<Snake> = {}): Partial<Snake> {
  return { body: line({ x, y }, OPPOSITE[heading], 3), heading, ...rest };
}

function boardWith(...snakes: Partial<Snake>[]): Match {
  const match = createMatch(chooseSettings({ players: snakes.length, respawnPause: 0 }));
  return {
    ...match,
    apple: APPLE,
    snakes: match.snakes.map((snake, seat) => ({ ...snake, ...snakes[seat] })),
  };
}

/**
 * Every snake goes straight on, except that seat 1 makes these turns. After a crash, seat 0 comes back on `respawn`.
 */
function countsAfter(match: Match, ticks: number, turns: Direction[] = [], respawn?: Cell[]) {
  const meter = new RaceMeter(match);
  const placer = { ...seededPlacer(1), snake: (_: Match, seat: number) => (seat === 0 && respawn) || null };
  for (let tick = 0; tick < ticks; tick++) {
    const direction = turns[tick];
    const after = step(direction ? queueTurn(match, 1, { direction }) : match, placer);
    meter.follow(match, after);
    match = after.match;
  }
  const counts = match.snakes.map(({ seat }) => meter.countsOf(seat));
  return {
    races: counts.map(({ tiedRaces, tiedRacesTaken }) => `${tiedRacesTaken} of ${tiedRaces}`),
    applesLeft: counts.map(({ applesLeftToMove }) => applesLeftToMove),
    leadsLost: counts.map(({ leadsLostToHeadOns }) => leadsLostToHeadOns),
  };
}

describe("the race meter", () => {
  const west = snakeAt(8, 10, "right");
  const east = snakeAt(12, 10, "left");

  it("gives a tied race to the snake that insists, and leaves out one that was further away", () => {
    const board = boardWith(west, east, snakeAt(10, 5, "down"));
    assert.deepEqual(countsAfter(board, 2, ["left", "up"]).races, ["1 of 1", "0 of 1", "0 of 0"]);
    assert.deepEqual(countsAfter(board, 1).races, ["0 of 0", "0 of 0", "0 of 0"]);
  });

  it("sees no tie when a third snake is nearer", () => {
    const board = boardWith(west, east, snakeAt(10, 9, "down"));
    assert.deepEqual(countsAfter(board, 1).races, ["0 of 0", "0 of 0", "0 of 0"]);
  });

  it("measures the way round walls, and adds a pause", () => {
    const map = readMap(Array<string>(21).fill(".".repeat(21)).with(10, "...........X").join("\n"), "wall");
    const walled = { ...boardWith(snakeAt(6, 10, "right"), east), map };
    assert.deepEqual(countsAfter(walled, 4, ["up"]).races, ["1 of 1", "0 of 1"]);
    const paused = boardWith(west, snakeAt(11, 10, "left", { pausedFor: 1 }));
    assert.deepEqual(countsAfter(paused, 2, ["up"]).races, ["1 of 1", "0 of 1"]);
  });

  it("gives the race to nobody after a head-on, though one comes back for the apple", () => {
    const respawn = line({ x: 9, y: 10 }, "left", 3);
    assert.deepEqual(countsAfter(boardWith(west, east), 3, [], respawn).races, ["0 of 1", "0 of 1"]);
  });

  it("charges an apple that moves to its keeper, if it has one, and ends the race for it", () => {
    const moved = (keeper: number | null) =>
      countsAfter({ ...boardWith(west, east), appleMovesIn: 1, stall: { ...NO_STALL, keeper } }, 1);
    assert.deepEqual(moved(0).applesLeft, [1, 0]);
    assert.deepEqual(moved(1).applesLeft, [0, 1]);
    assert.deepEqual(moved(null).applesLeft, [0, 0]);
    assert.deepEqual(moved(null).races, ["0 of 1", "0 of 1"]);
  });

  it("counts a lead as lost only by a head-on, and only for the one who led alone", () => {
    const lost = (...snakes: Partial<Snake>[]) => countsAfter(boardWith(...snakes), 2).leadsLost;
    assert.deepEqual(lost({ ...west, score: 2 }, { ...east, score: 1 }), [1, 0]);
    assert.deepEqual(lost({ ...west, score: 2 }, east, snakeAt(5, 5, "down", { score: 2 })), [0, 0, 0]);
    assert.deepEqual(lost(snakeAt(0, 0, "up", { score: 2 }), east), [0, 0]);
  });
});
