import assert from "node:assert/strict";
import {
  createMatch,
  facing,
  type Match,
  queueTurn,
  seededPlacer,
  STANDARD_OFFER,
  step,
} from "@zmeika/rules";
import { drawn, turned } from "./drawn.ts";

const emptyRows = (count: number) => `${".".repeat(20)} `.repeat(count);
const OPEN = `${emptyRows(5)} ..>>A${".".repeat(15)} ${emptyRows(5)}`;
const queued = (match: Match) => match.snakes[0].turns.map(({ direction }) => direction);

function headings(match: Match, ticks: number) {
  return Array.from({ length: ticks }, () => (match = step(match).match).snakes[0].heading);
}

describe("turns", () => {
  it("makes two quick turns on consecutive ticks", () => {
    assert.deepEqual(headings(turned(drawn(OPEN), 0, "up", "left"), 3), ["up", "left", "left"]);
  });

  it("queues at most three", () => {
    assert.deepEqual(queued(turned(drawn(OPEN), 0, "up", "left", "down", "right")), ["up", "left", "down"]);
  });

  it("drops on arrival a turn that repeats or reverses the one before it", () => {
    assert.deepEqual(queued(turned(drawn(OPEN), 0, "right", "left", "up", "up", "down")), ["up"]);
  });

  it("drops such a turn again when it is taken", () => {
    assert.deepEqual(headings(drawn(OPEN, { A: { turns: [{ direction: "left", tick: 0 }] } }), 1), ["right"]);
  });

  it("keeps only the last legal turn during the countdown and a pause", () => {
    const endOfPause = step(drawn(OPEN, { A: { pausedFor: 1 } })).match;
    for (const still of [
      createMatch(STANDARD_OFFER.defaults),
      drawn(OPEN, { A: { pausedFor: 4 } }),
      endOfPause,
    ]) {
      assert.deepEqual(queued(turned(still, 0, "up", "down", "left")), ["down"]);
      assert.deepEqual(queued(turned(still, 0, "up", "right")), []);
    }
  });

  it("makes public the coming tick's turn alone", () => {
    const match = turned(drawn(OPEN), 0, "up", "left");
    assert.equal(facing(match.snakes[0], match.tick), "up");
    const later = queueTurn(drawn(OPEN), 0, { direction: "up", tick: match.tick + 2 });
    assert.equal(facing(later.snakes[0], later.tick), "right");
  });

  it("makes a stamped turn on its tick, a late one on the next, and one too far ahead at the bound", () => {
    const madeOn = (tick: number) =>
      11 + headings(queueTurn(drawn(OPEN), 0, { direction: "up", tick }), 10).indexOf("up");
    assert.deepEqual([13, 4, 5000].map(madeOn), [13, 11, 19]);
  });

  it("empties the queue in a crash, and voids turns made before it", () => {
    const doomed = turned(drawn(`..>>A${".".repeat(15)} ${emptyRows(15)}`), 0, "up", "left");
    const { match } = step(doomed, seededPlacer(3));
    assert.deepEqual(queued(match), []);
    const direction = ["up", "down"].includes(match.snakes[0].heading) ? "left" : "up";
    assert.equal(queueTurn(match, 0, { direction, tick: match.tick }), match);
    assert.equal(queueTurn(match, 0, { direction, tick: match.tick + 2, crashes: 0 }), match);
    assert.deepEqual(queued(queueTurn(match, 0, { direction, tick: match.tick + 2, crashes: 1 })), [
      direction,
    ]);
  });
});
