import assert from "node:assert/strict";
import { type ArenaPlan, scheduleOf } from "@zmeika/runner";
import { Comparison } from "../src/arena/comparison.ts";

type Result = "won" | "drew" | "lost";

const PLAN: ArenaPlan = { brains: ["new", "old"], against: ["a", "b"], games: 8, decide: true, seed: 1 };

describe("the arena's schedule", () => {
  it("puts two brains in one seat of one game against rivals, and moves on a seat for each pair", () => {
    const games = scheduleOf(PLAN);
    assert.deepEqual(
      games.map(({ brains }) => brains.join("")),
      ["023", "123", "302", "312", "230", "231", "023", "123"],
    );
    const seeds = games.map(({ seed }) => seed);
    assert.deepEqual(
      seeds.map((seed) => seeds.indexOf(seed)),
      [0, 0, 2, 2, 4, 4, 6, 6],
    );
    assert.deepEqual(scheduleOf({ ...PLAN, game: 4 }), [games[3]]);
  });

  it("refuses what cannot be compared", () => {
    assert.throws(() => scheduleOf({ ...PLAN, brains: ["new"] }), /two brains, not 1/);
    assert.throws(() => scheduleOf({ ...PLAN, brains: ["new", "old", "c"] }), /its own --against/);
    assert.throws(() => scheduleOf({ ...PLAN, against: ["a", "b", "c", "d"] }), /at most 3 rivals/);
    assert.throws(() => scheduleOf({ ...PLAN, games: 7 }), /must be even/);
  });
});

/** Repeats the pairs until there is a verdict. */
function compared(...pairs: [first: Result, second: Result][]): string {
  const comparison = new Comparison(["New", "Old", "rival"], true);
  for (let pair = 0; !comparison.verdict; pair++)
    pairs[pair % pairs.length]?.forEach((verdict, brain) =>
      comparison.add([2, brain], [{ verdict: "drew" }, { verdict }]),
    );
  return comparison.describe(false);
}

describe("a comparison against rivals", () => {
  it("names the stronger though both lose most games, and the pairs that differed", () => {
    const text = compared(["lost", "lost"], ["lost", "drew"], ["lost", "lost"], ["lost", "won"]);
    assert.match(text, /^New did better in 0 of \d+ pairs\.\nOld .* such as games 3-4, 7-8, 11-12\.\n/);
    assert.match(
      text,
      /second brain, Old, is stronger against these rivals: it took 3\d\.\d .* New took 0\.0\./,
    );
  });

  it("calls two equal only when the rivals could have told them apart", () => {
    assert.match(compared(["won", "won"], ["lost", "lost"]), /about equal against these rivals/);
    assert.match(compared(["lost", "lost"]), /Try weaker ones/);
    assert.match(compared(["won", "won"]), /Try stronger ones/);
  });

  it("waits for the second game of a pair, and asks for more games only if they ran out", () => {
    const comparison = new Comparison(["New", "Old"], true);
    comparison.add([0], [{ verdict: "won" }]);
    assert.match(comparison.describe(true), /^New did better in 0 of 0 pairs[^]*which is stronger\.$/);
    assert.match(comparison.describe(false), /Allow more games with --games/);
  });
});
