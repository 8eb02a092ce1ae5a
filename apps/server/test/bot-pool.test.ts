import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { newMemory, viewOf } from "@zmeika/brains";
import { createMatch, STANDARD_OFFER } from "@zmeika/rules";
import { BotPool } from "../src/platform/bots/bot-pool.ts";
import { MatchBots } from "../src/modes/match/match-bots.ts";
import { DEFAULT_LIMITS } from "../src/platform/operations/limits.ts";

const script = new URL("../../../dist/server-bots.js", import.meta.url);

describe("the pool of bots", () => {
  it("brings back what a brain has learnt on its thread", async () => {
    const pool = new BotPool(script, DEFAULT_LIMITS, { botAnswered: () => undefined } as never);
    const view = { ...viewOf(createMatch(STANDARD_OFFER.defaults), 0), tick: 7 };
    const memory = newMemory(1);
    await pool.ask({ owner: "", brain: "expert", view, memory, withinMs: 125 }).finally(() => pool.close());
    assert.deepEqual([memory.opponents.tick, memory.opponents.apple], [7, view.apple]);
  });

  it("answers with the quick brain while many are overdue", async () => {
    const pool = new BotPool(script, DEFAULT_LIMITS, { botAnswered: () => undefined } as never);
    const view = { ...viewOf(createMatch(STANDARD_OFFER.defaults), 0), tick: 7 };
    const memories = Array.from({ length: 40 }, () => newMemory(1));
    const question = { owner: "", brain: "champion", quickBrain: "easy", view, withinMs: 0 } as const;
    await Promise.all(memories.map((memory) => pool.ask({ ...question, memory }))).finally(() =>
      pool.close(),
    );
    // Only the champion takes notes.
    assert.deepEqual(new Set(memories.map(({ opponents }) => opponents.tick)), new Set([-1, 7]));
  });
});

describe("a match's bots", () => {
  it("keep their memories through a match, and start the rematch with new ones", async () => {
    const memories = [];
    const pool = { count: () => undefined, ask: async ({ memory }) => void memories.push(memory) };
    const bots = new MatchBots(pool as never, "", () => undefined);
    const players = [{ seat: 0, occupant: "bot-0", bot: "champion" }];
    const start = createMatch(STANDARD_OFFER.defaults);
    for (const [phase, tick] of [
      ["running", 1],
      ["running", 2],
      ["finished", 3],
      ["running", 1],
    ] as const) {
      bots.follow({ phase, players, startsAt: 0, match: { ...start, tick } } as never);
      await setImmediate();
    }
    assert.deepEqual(
      memories.map((memory) => memories.indexOf(memory)),
      [0, 0, 2],
    );
  });
});
