import assert from "node:assert/strict";
import { betweenTicks } from "../src/platform/net/between-ticks.ts";

describe("work between the ticks", () => {
  it("lets addresses take turns", async () => {
    const served: string[] = [];
    await Promise.all(
      [..."aaaabcb"].map((address) => betweenTicks(address).then(() => served.push(address))),
    );
    assert.equal(served.join(""), "abcabaa");
  });
});
