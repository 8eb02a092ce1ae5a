import assert from "node:assert/strict";
import { viewOf } from "@zmeika/brains";
import { createMatch, STANDARD_OFFER } from "@zmeika/rules";
import type { Brain } from "../src/features/engine/brain.ts";
import { LatestCode } from "../src/features/workshop/live/latest-code.ts";

describe("the code of a live bot", () => {
  it("changes between matches, and only to code that loads", async () => {
    const view = viewOf(createMatch(STANDARD_OFFER.defaults), 0);
    const codeOf = (brain: Brain): string => ("code" in brain ? brain.code : "");
    const brainOf = (code: string): Brain => ({ name: "Kaa", language: "python", code });
    const log: (string | null)[] = [];
    let edited = brainOf("first");
    const driver = new LatestCode(
      {
        tryBrain: (brain) => Promise.resolve(codeOf(brain) === "broken" ? "a typo" : null),
        contenderFor: (brain) => ({
          name: brain.name,
          close: () => log.push("closed"),
          driver: {
            start: () => Promise.resolve(),
            move: () => Promise.resolve({ fault: codeOf(brain) }),
            recover: () => Promise.resolve(null),
            end: () => Promise.resolve(),
          },
        }),
      },
      edited,
      () => edited,
      (problem) => log.push(problem),
    );
    for (const next of ["second", "broken", "unused"]) {
      await driver.start(view, { isLive: true, print: () => undefined });
      edited = brainOf(next);
      log.push(Object.values(await driver.move(view, 100)).join());
      await driver.end(view);
    }
    assert.deepEqual(log, [null, "first", "closed", null, "second", "closed", "a typo", "second", "closed"]);
  });
});
