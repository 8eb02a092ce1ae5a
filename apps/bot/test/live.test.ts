import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { newWorldSnake, parseMap } from "@zmeika/rules";
import { Journal, Pilot } from "@zmeika/runner";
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

describe("a bot whose game goes back", () => {
  it("drops the answer that it was waiting for, and plans the earlier ticks again", async () => {
    let confirmed = 20;
    const sent: number[] = [];
    const answers: ((answer: object) => void)[] = [];
    const pilot = new Pilot(
      {
        tickMs: 125,
        confirmedTick: () => confirmed,
        landingTick: () => confirmed + 1,
        viewBefore: (tick) => ({ tick: tick - 1 }) as never,
        send: (_order, tick) => sent.push(tick),
        note: () => undefined,
      },
      {
        start: () => Promise.resolve(),
        recover: () => Promise.resolve(null),
        move: () => new Promise((resolve) => answers.push(resolve)),
      } as never,
      () => undefined,
    );
    pilot.wake();
    await setImmediate();
    pilot.interrupt();
    confirmed = 12;
    for (const asked of [0, 1]) {
      answers[asked]({ direction: "up" });
      await setImmediate();
    }
    assert.deepEqual(sent, [13]);
  });

  it("keeps only the notes of the ticks that count", () => {
    const journal = new Journal({ timeLimitMs: 50 });
    const view = (tick: number) => ({ tick, timeLimitMs: 50 }) as never;
    for (const tick of [0, 1, 2]) journal.record(view(tick), { direction: "up", reasons: "first" });
    journal.record(view(1), { direction: "down", reasons: "second" });
    const { answers, details } = journal.notesFor(0);
    assert.equal(answers.length, 2);
    assert.deepEqual(details, [
      { tick: 0, printed: "first" },
      { tick: 1, printed: "second" },
    ]);
  });
});
