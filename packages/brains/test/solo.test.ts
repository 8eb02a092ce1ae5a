import assert from "node:assert/strict";
import { BRAINS, champion, type Direction, newMemory, OfflineMatch, type View, viewOf } from "@zmeika/brains";
import {
  CLASSIC,
  createMatch,
  type Match,
  movesBetween,
  seededPlacer,
  type SettingsChoice,
  settingsOnMap,
  shippedMaps,
} from "@zmeika/rules";
import { drawn } from "../../rules/test/drawn.ts";

type Think = (view: View) => Direction;

const open = (rows: number) => `${".".repeat(10)} `.repeat(rows);

function start(choice: SettingsChoice, mapName?: string): Match {
  const map = shippedMaps().find(({ name }) => name === mapName) ?? null;
  return createMatch(settingsOnMap({ players: 1, hunters: 0, duration: 600, ...choice }, map), map);
}

/** The memory is copied on each tick, as it is when it is sent to a thread. */
function remembering(): Think {
  let memory = newMemory(1);
  return (view) => champion(view, { memory: (memory = structuredClone(memory)) });
}

/** Fails if the snake crashes or time runs out. */
function playUntil(match: Match, think: Think, isDone: (match: Match) => boolean): Match {
  const game = new OfflineMatch(match, seededPlacer(7));
  while (!isDone(game.match)) {
    assert.equal(game.match.outcome, null);
    assert.equal(game.stepWith(think).match.snakes[0].crashes, 0);
  }
  return game.match;
}

const isOfLength = (length: number) => (match: Match) => match.snakes[0].body.length === length;

describe("the champion alone", () => {
  for (const [width, height] of [
    [10, 10],
    [11, 10],
  ]) {
    it(`fills ${width} × ${height} in half the moves of a plain cycle, and goes on`, () => {
      const area = width * height;
      const think = remembering();
      const full = playUntil(start({ width, height }), think, isOfLength(area));
      assert.ok(full.tick < area ** 2 / 8, `It took ${full.tick} moves`);
      playUntil(full, think, ({ tick }) => tick > full.tick + area);
    });
  }

  it("fills all but one cell of an odd field, and leaves the apple that would end it", () => {
    const think = remembering();
    const full = playUntil(start({ width: 11, height: 11 }), think, isOfLength(120));
    playUntil(full, think, ({ tick }) => tick > full.tick + 130);
  });

  it("fills the field when some views lack the apple, as a live forecast can", () => {
    const think = remembering();
    const blinking: Think = (view) => think(view.tick % 7 < 2 ? { ...view, apple: null } : view);
    playUntil(start({ width: 10, height: 10 }), blinking, isOfLength(100));
  });

  it("recovers when its plan is from another tick, and plays on without one", () => {
    const memory = newMemory(1);
    // The champion loses its plan on every fifth tick.
    const forgetful: Think = (view) =>
      champion(view, { memory: view.tick % 5 === 0 ? structuredClone(memory) : memory });
    const long = playUntil(start({ width: 10, height: 10 }), forgetful, isOfLength(70));
    playUntil(long, champion, isOfLength(85));
  });

  it("grows to over half of a maze", () => {
    playUntil(start({}, "small-maze"), remembering(), isOfLength(70));
  });

  it("takes the shortest way while it is short", () => {
    const think = remembering();
    let match = start({ width: 20, height: 20 });
    for (let length = 4; length < 12; length++) {
      const { tick, apple, snakes } = match;
      match = playUntil(match, think, isOfLength(length));
      // An apple directly behind the snake takes two extra moves.
      assert.ok(apple && match.tick - tick <= movesBetween(snakes[0].body[0], apple) + 2);
    }
  });

  it("leaves an apple that it could not get away from", () => {
    const match = drawn(`*A........ >^........ ^<<<<<.... ${open(7)}`);
    assert.equal(champion(viewOf(match, 0)), "right");
  });
});

describe("the expert in classic Snake", () => {
  it("does not turn late into a crash", () => {
    const game = new OfflineMatch(createMatch(CLASSIC), seededPlacer(4));
    const memory = newMemory(4);
    while (game.match.tick < 300 && !game.match.outcome)
      game.stepWith((view) => BRAINS.expert(view, { memory }));
    assert.equal(game.match.outcome, null);
  });
});
