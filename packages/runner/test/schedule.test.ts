import assert from "node:assert/strict";
import { scheduleOf } from "../src/offline/schedule.ts";

describe("the schedule of classic Snake", () => {
  it("lets each brain play each seed alone, into a file of its own", () => {
    const games = scheduleOf({
      brains: ["a", "b"],
      against: [],
      games: 2,
      decide: false,
      seed: 1,
      isAlone: true,
    });
    assert.deepEqual(
      games.map(({ brains }) => brains),
      [[0], [1], [0], [1]],
    );
    assert.deepEqual(
      games.map(({ seed }) => seed === games[0].seed),
      [true, true, false, false],
    );
    assert.equal(new Set(games.map(({ file }) => file)).size, 4);
  });
});
