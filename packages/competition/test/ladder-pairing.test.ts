import assert from "node:assert/strict";
import { pairByRating } from "../src/index.ts";

describe("pairing by rating", () => {
  const pairsOf = (waits: Record<number, number>, mayMeet = (a, b) => a !== b) =>
    Array.from(
      pairByRating(
        Object.entries(waits).map(([rating, waitedSeconds]) => ({ rating: Number(rating), waitedSeconds })),
        mayMeet,
      ),
      (pair) => pair.map(({ rating }) => rating),
    );

  it("gives the longest waiter the nearest rival, and reaches further with the wait", () => {
    assert.deepEqual(pairsOf({ 1500: 0, 1900: 5 }), []);
    assert.deepEqual(pairsOf({ 1500: 0, 1900: 7 }), [[1900, 1500]]);
    assert.deepEqual(pairsOf({ 1500: 0, 1510: 0, 1600: 2, 2400: 0 }), [[1600, 1510]]);
    assert.deepEqual(
      pairsOf({ 1500: 0, 1510: 0, 1600: 2 }, (_, b) => b.rating !== 1510),
      [[1600, 1500]],
    );
  });

  it("pairs a long queue once each, with a number of comparisons that grows like the queue", () => {
    const comparisons = (count: number, mayMeet: boolean) => {
      const queue = Array.from({ length: count }, (_, index) => ({
        rating: 1500 + (index % 7),
        waitedSeconds: 1,
      }));
      let compared = 0;
      const paired = [...pairByRating(queue, () => ++compared > 0 && mayMeet)].flat();
      assert.equal(new Set(paired).size, mayMeet ? count : 0);
      return compared;
    };
    assert.equal(comparisons(5000, true), 2500);
    assert.ok(comparisons(5000, false) < 12 * comparisons(500, false));
  });
});
