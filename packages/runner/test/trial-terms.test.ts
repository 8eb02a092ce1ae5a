import assert from "node:assert/strict";
import { trialTerms } from "../src/index.ts";

describe("a brain's trial", () => {
  it("has a new seed each time, from the range of a game's", () => {
    const seeds = Array.from({ length: 9 }, () => trialTerms().seed ?? -1);
    assert.ok(new Set(seeds).size > 1);
    assert.ok(seeds.every((seed) => seed >= 0 && seed === (seed | 0)));
  });
});
