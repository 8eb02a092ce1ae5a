import assert from "node:assert/strict";
import { newWorldSnake, parseMap } from "@zmeika/rules";
import { faultReporter } from "../src/live/fault-reporter.ts";
import { viewBefore } from "../src/world/live-world.ts";

describe("faults in a live game", () => {
  it("are told once each, and not for ever when their text keeps changing", () => {
    const lines: string[] = [];
    const report = faultReporter((line) => lines.push(line), "went straight on");
    for (let tick = 0; tick < 100; tick++) report(`it threw ${tick >> 1}`);
    assert.deepEqual(lines, [
      ...[0, 1, 2, 3, 4].map((count) => `The brain went straight on: it threw ${count}`),
      "The brain's other faults in this game are not shown.",
    ]);
  });
});

describe("a bot's view of a world", () => {
  it("counts the orders that are still on their way", () => {
    const head = { x: 1, y: 0 };
    const you = {
      own: { ...newWorldSnake(1, head), body: [head, head, head] },
      glimpses: [],
      remains: [],
      messages: [],
      settledMove: 0,
    };
    const sent = new Map([
      [11, { direction: "right" as const }],
      [12, { direction: "down" as const, strike: true }],
    ]);
    const view = viewBefore(13, { map: parseMap("S...\n....", "yard").map, tick: 10, you }, sent);
    assert.deepEqual([view.tick, view.you.head, view.you.canStrike], [12, { x: 2, y: 1 }, false]);
  });
});
