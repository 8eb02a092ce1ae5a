import assert from "node:assert/strict";
import {
  type Cell,
  changeSnake,
  chooseSettings,
  createMatch,
  freeCells,
  indexOf,
  keyedPlacer,
  type Match,
  queueTurn,
  seededRandom,
  shippedMaps,
  step,
} from "@zmeika/rules";
import fc from "fast-check";
import { hungryTurn } from "./random-play.ts";

const SOLO = chooseSettings({ players: 1, duration: 60, stallLimit: 0 });
const anyMap = fc.constantFrom(
  null,
  ...shippedMaps().filter(({ name }) => /^(pillars|courtyard)$/.test(name)),
);

/** Returns the match with nothing on its field, after this many bites and crashes. */
const emptied = (match: Match, apples: number, crashes = 0) => ({
  ...changeSnake(match, 0, (snake) => ({ ...snake, body: [], apples, crashes })),
  apple: null,
});

describe("a keyed placer", () => {
  it("gives every player the same n-th apple wherever its cell is free, and the same respawns", () => {
    const seen = { same: 0, taken: 0, respawns: 0 };
    const property = fc.property(fc.integer(), fc.nat(), anyMap, (seed, style, map) => {
      const start = createMatch(SOLO, map);
      const random = seededRandom(style);
      for (let match = start; !match.outcome;) {
        const turned = queueTurn(match, 0, { direction: hungryTurn(match, match.snakes[0], random) });
        // Each tick gets a new placer, as it would after a restart.
        const { events, match: next } = step(turned, keyedPlacer(seed));
        match = next;
        const { apples, crashes, body } = match.snakes[0];
        const isFree = freeCells({ ...match, apple: null });
        if (events[0]?.type === "apple") {
          const wanted = keyedPlacer(seed).apple(emptied(start, apples));
          if (isFree(wanted)) assert.deepEqual(match.apple, wanted);
          assert.ok(isFree(match.apple));
          seen[isFree(wanted) ? "same" : "taken"]++;
        } else if (events[0]?.type === "crash") {
          const wanted = keyedPlacer(seed).snake(emptied(start, 0, crashes), 0);
          const isAppleNear = wanted.some(({ x, y }) => x === match.apple.x || y === match.apple.y);
          if (!isAppleNear) assert.deepEqual(body, wanted);
          seen.respawns += Number(!isAppleNear);
        }
      }
    });
    fc.assert(property, { seed: 2567, numRuns: 20 });
    assert.ok(seen.same > 250 && seen.taken > 0 && seen.respawns > 20, JSON.stringify(seen));
  });

  it("spreads the apples evenly, with no likeness between neighbouring seeds", () => {
    const start = createMatch({ ...SOLO, width: 10, height: 10 });
    const cellsOf = (seed: number) =>
      Array.from({ length: 3000 }, (_, n) =>
        indexOf(start.settings, keyedPlacer(seed).apple(emptied(start, n))),
      );
    const [first, second] = [cellsOf(1), cellsOf(2)];
    const counts = Array.from({ length: 100 }, (_, index) => first.filter((each) => each === index).length);
    assert.ok(Math.min(...counts) > 10 && Math.max(...counts) < 55, counts.join());
    assert.ok(first.filter((each, n) => each === second[n] || each === second[n + 1]).length < 90);
  });

  // Stored courses hold only their seed. If this fails, the past days' apples have changed.
  it("places what it has always placed", () => {
    const start = createMatch(SOLO);
    const text = (cells: readonly Cell[]) => cells.map(({ x, y }) => `${x},${y}`).join(" ");
    const placer = keyedPlacer(-20270102);
    assert.deepEqual(
      [
        text([1, 2, 3, 40].map((n) => placer.apple(emptied(start, n)))),
        text(placer.snake(emptied(start, 0, 1), 0)),
      ],
      ["13,5 6,15 20,17 8,5", "20,4 20,5 20,6"],
    );
  });
});
