import assert from "node:assert/strict";
import { OwnStorage } from "../../src/app/own-storage.ts";
import { markPassed, passedBy } from "../../src/features/lessons/passed.ts";

describe("passed lessons", () => {
  it("are kept for each player, with no panel on the page", () => {
    const storage = new OwnStorage({ read: () => ({}), write: () => false, names: () => [] });
    const ann = { storage, folder: "ann" };
    markPassed(ann, ["normal", "nonsense"]);
    markPassed(ann, ["maze"]);
    assert.deepEqual([passedBy(ann), passedBy({ storage, folder: "bob" })], [["maze", "normal"], []]);
  });
});
