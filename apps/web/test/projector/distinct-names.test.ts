import assert from "node:assert/strict";
import { distinctNames } from "../../src/features/projector/distinct-names.ts";

const entrantsOf = (...names: string[]) => names.map((name, index) => ({ name, id: String(index) }));

describe("the names on a big screen", () => {
  it("stay as they are if they differ", () => {
    const names = ["Alexandra Popova", "Alexandra Petrova", "Вера", "Bella"];
    assert.deepEqual(distinctNames(entrantsOf(...names)), names);
  });

  it("get numbers if they read the same, in any alphabet", () => {
    assert.deepEqual(distinctNames(entrantsOf("Ann", "Bepa", "ann", "Вера")), [
      "Ann (1)",
      "Bepa (1)",
      "ann (2)",
      "Вера (2)",
    ]);
  });

  it("keep their numbers when the entrants are shuffled", () => {
    assert.deepEqual(distinctNames(entrantsOf("Ann", "Ann").reverse()), ["Ann (2)", "Ann (1)"]);
  });

  it("do not take a name that somebody chose", () => {
    assert.equal(new Set(distinctNames(entrantsOf("Ann", "Ann", "Ann (2)"))).size, 3);
  });
});
