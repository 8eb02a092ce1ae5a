import assert from "node:assert/strict";
import { newMemory, viewOf } from "@zmeika/brains";
import { createMatch, STANDARD_OFFER } from "@zmeika/rules";
import { BotPool } from "../src/bots/bot-pool.ts";
import { DEFAULT_LIMITS } from "../src/operations/limits.ts";

describe("the pool of bots", () => {
  it("brings back what a brain has learnt on its thread", async () => {
    const script = new URL("../../../dist/server-bots.js", import.meta.url);
    const pool = new BotPool(script, DEFAULT_LIMITS, { botAnswered: () => undefined } as never);
    const view = { ...viewOf(createMatch(STANDARD_OFFER.defaults), 0), tick: 7 };
    const memory = newMemory(1);
    await pool.ask({ owner: "", brain: "expert", view, memory, withinMs: 125 }).finally(() => pool.close());
    assert.deepEqual([memory.tempers.tick, memory.apple], [7, { cell: view.apple, since: 7 }]);
  });
});
