import assert from "node:assert/strict";
import { viewOf } from "@zmeika/brains";
import {
  changeSnake,
  chooseSettings,
  createMatch,
  type Direction,
  type Match,
  queueTurn,
  readMap,
  step,
} from "@zmeika/rules";
import { pathMeter } from "@zmeika/competition";
import { requestOf } from "../src/drivers/battlesnake/request.ts";

/** The head is at (2, 2) and faces right. */
const alone = createMatch(chooseSettings({ players: 1 }));

function tripOf(match: Match, directions: Direction[]) {
  const meter = pathMeter(0);
  const trips = directions.map((direction) => {
    const before = match;
    match = step(queueTurn(match, 0, { direction })).match;
    return meter(before, match);
  });
  return trips.at(-1);
}

describe("the path meter", () => {
  it("counts a detour", () => {
    const trip = tripOf({ ...alone, apple: { x: 4, y: 2 } }, ["down", "right", "right", "up"]);
    assert.deepEqual(trip, { moves: 4, shortest: 2, length: 3 });
  });

  it("knows that a snake cannot reverse through itself", () => {
    const trip = tripOf({ ...alone, apple: { x: 0, y: 2 } }, ["down", "left", "left", "up"]);
    assert.deepEqual(trip, { moves: 4, shortest: 4, length: 3 });
  });

  it("goes round walls", () => {
    const map = readMap(Array<string>(21).fill(".".repeat(21)).with(2, "...X").join("\n"), "wall");
    const trip = tripOf({ ...alone, map, apple: { x: 4, y: 2 } }, ["down", "right", "right", "up"]);
    assert.deepEqual(trip, { moves: 4, shortest: 4, length: 3 });
  });

  it("starts again where an apple moves", () => {
    const meter = pathMeter(0);
    const placer = { apple: () => ({ x: 6, y: 2 }), snake: () => null };
    let match: Match = { ...alone, appleMovesIn: 2 };
    const trips = Array.from({ length: 4 }, () => meter(match, (match = step(match, placer).match)));
    assert.deepEqual(trips, [null, null, null, { moves: 2, shortest: 2, length: 3 }]);
  });

  it("does not count a pause", () => {
    const paused = changeSnake({ ...alone, apple: { x: 4, y: 2 } }, 0, (snake) => ({
      ...snake,
      pausedFor: 3,
    }));
    assert.deepEqual(tripOf(paused, Array(5).fill("right")), { moves: 2, shortest: 2, length: 3 });
  });
});

describe("a Battlesnake request", () => {
  it("has walls and hunters as hazards, and leaves out snakes that are off the board", () => {
    const match = changeSnake(createMatch(chooseSettings({})), 1, (snake) => ({ ...snake, body: [] }));
    const view = { ...viewOf(match, 0), walls: [{ x: 3, y: 0 }], hunters: [{ x: 5, y: 1, restingFor: 0 }] };
    const circumstances = { gameId: "g", health: 30, latencyMs: 0, own: view.snakes[0] };
    const { board, you } = requestOf(view, circumstances) as { board: Record<string, unknown>; you: unknown };
    assert.deepEqual(
      [board.hazards, board.snakes],
      [
        [
          { x: 3, y: 20 },
          { x: 5, y: 19 },
        ],
        [you],
      ],
    );
  });
});
