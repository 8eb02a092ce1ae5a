import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  CLASSIC,
  comeBack,
  createMatch,
  deadlineOf,
  type Direction,
  goAway,
  leave,
  type Match,
  MAX_REPLAY_BYTES,
  offersClassic,
  parseReplay,
  type Placer,
  queueTurn,
  Recorder,
  ReplayIndex,
  seededPlacer,
  settingsOnMap,
  shippedMaps,
  STANDARD_OFFER,
  step,
} from "../src/index.ts";

/** This loop visits every cell: it winds down the columns 1 to 19, and returns up the column 0. */
function alongLoop({ snakes }: Match): Direction {
  const { x, y } = snakes[0]?.body[0] ?? assert.fail();
  if (x === 0) return y === 0 ? "right" : "up";
  if (y % 2 === 0) return x === 19 ? "down" : "right";
  return x === 1 && y < 19 ? "down" : "left";
}

function inCircles({ tick }: Match): Direction {
  return (["right", "down", "left", "up"] as const)[tick % 4] ?? "up";
}

function play(steer: (match: Match) => Direction, placer: Placer = seededPlacer(1)) {
  const recorder = new Recorder(placer);
  let match = createMatch(CLASSIC);
  while (!match.outcome) match = recorder.step(queueTurn(match, 0, { direction: steer(match) })).match;
  return {
    match,
    snake: match.snakes[0] ?? assert.fail(),
    replay: recorder.finish(match, [{ name: "Ann" }]),
  };
}

/** The snake starts on the loop's row 3, which runs the other way, so it first steps down to row 4. */
const patiently = (match: Match): Direction => (match.tick === 0 ? "down" : alongLoop(match));
const crashingAt3 = (match: Match): Direction =>
  match.snakes[0]?.score === 3 ? match.snakes[0].heading : patiently(match);

describe("classic Snake", () => {
  it("ends at the first crash, and keeps the score", () => {
    const { match, snake, replay } = play(crashingAt3);
    assert.deepEqual([match.outcome?.reason, snake.score, snake.crashes, snake.body], ["crashed", 3, 1, []]);
    assert.equal(parseReplay(replay).version, 4);
    assert.deepEqual(new ReplayIndex(parseReplay(replay)).at(Infinity).outcome, match.outcome);
  });

  it("opens the sample replay of version 4", () => {
    const text = readFileSync(new URL("fixtures/version-4.zmeika", import.meta.url), "utf8");
    const { outcome, snakes } = new ReplayIndex(parseReplay(text)).at(Infinity);
    assert.deepEqual([outcome?.reason, snakes[0]?.score], ["crashed", 3]);
  });

  it("lets a patient snake fill the field, even if each apple appears just behind its tail", () => {
    let left = { x: 0, y: 0 };
    const behind: Placer = {
      apple: (match) => (match.snakes[0]?.body.length === 400 ? null : left),
      snake: () => assert.fail(),
    };
    let tail = left;
    const { match, snake, replay } = play((now) => {
      const end = now.snakes[0]?.body.at(-1) ?? assert.fail();
      if (end !== tail) [left, tail] = [tail, end];
      return patiently(now);
    }, behind);
    assert.deepEqual([match.outcome?.reason, snake.score], ["filled", 397]);
    assert.ok(match.tick > 78_000, `${match.tick} ticks`);
    assert.ok(replay.length < MAX_REPLAY_BYTES / 50);
  });

  it("gives a snake 400 moves, and 400 more for each apple, and never moves the apple", () => {
    const { match } = play(inCircles);
    assert.deepEqual([match.outcome?.reason, match.tick, match.apple], ["starved", 400, { x: 10, y: 10 }]);
    assert.equal(deadlineOf(play(crashingAt3).match), 1600);
  });

  it("keeps the score of a player who leaves", () => {
    const { match } = play(crashingAt3);
    const { outcome, snakes } = leave({ ...match, outcome: null }, 0);
    assert.deepEqual([outcome?.reason, snakes[0]?.score], ["abandoned", 3]);
  });

  it("lets a player who keeps reconnecting stand still for 20 s in all", () => {
    let match = createMatch(CLASSIC);
    let still = 0;
    while (match.tick < 165) {
      match = step(comeBack(goAway(match, 0), 0)).match;
      if (match.snakes[0]?.standing) still++;
    }
    assert.equal(still, 20 * CLASSIC.speed);
    assert.equal(step(goAway(match, 0)).match.outcome?.reason, "abandoned");
  });

  it("has fixed settings, which no other game can choose", () => {
    assert.equal(settingsOnMap({ classic: true, players: 1 }, null), CLASSIC);
    assert.throws(() => settingsOnMap({ classic: true, players: 2 }, null), /leave out players/);
    assert.throws(() => settingsOnMap({ classic: true }, shippedMaps()[0] ?? null), /leave out map/);
    assert.throws(() => settingsOnMap(CLASSIC, null), /duration must be/);
    const replay = parseReplay(play(inCircles).replay);
    assert.throws(
      () => new ReplayIndex({ ...replay, settings: { ...CLASSIC, speed: 2 } }),
      /duration must be/,
    );
  });

  it("is offered unless an operator's range rules it out", () => {
    const offers = (ranges: object): boolean =>
      offersClassic({ ...STANDARD_OFFER, ranges: { ...STANDARD_OFFER.ranges, ...ranges } });
    assert.ok(offers({ duration: { min: 60, max: 3600 }, stallLimit: { min: 32, max: 32 } }));
    assert.ok(!offers({ duration: { min: 10, max: 600 } }));
    assert.ok(!offers({ players: { min: 2, max: 4 } }));
    assert.ok(!offers({ width: { min: 10, max: 15 } }));
  });
});
