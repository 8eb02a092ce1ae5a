import assert from "node:assert/strict";
import { mock } from "node:test";
import { PROMISE_MS } from "../src/platform/directory/directory.ts";
import { MemoryDirectory } from "../src/platform/directory/memory-directory.ts";
import { directoryContract } from "./directory-contract.ts";

describe("the directory in memory", () => {
  directoryContract(() => new MemoryDirectory());

  it("frees a promised seat whose player never comes", async () => {
    const directory = new MemoryDirectory();
    const wish = { tags: ["match"], seats: 1 };
    await directory.write([{ roomId: "a", processId: "one", offer: { ...wish, order: 0 } }], []);
    await directory.claimSeats(wish);
    assert.equal(await directory.claimSeats(wish), null);
    const later = performance.now() + PROMISE_MS;
    const now = mock.method(performance, "now", () => later);
    const found = directory.claimSeats(wish);
    now.mock.restore();
    assert.equal((await found).roomId, "a");
  });
});
