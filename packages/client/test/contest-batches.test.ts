import assert from "node:assert/strict";
import { type ClassContest, MAX_CONTEST_BYTES, MAX_CONTEST_REQUEST_BYTES } from "@zmeika/protocol";
import { batchesOf, withShortFaults } from "../src/api/contest-batches.ts";

describe("a contest's batches", () => {
  it("fit the limits however much a bot prints, and keep its last words and all of a quiet bot's", () => {
    const seatOf = (seat: number, printed: string) => ({
      seat,
      timeLimitMs: 87,
      answers: "u".repeat(480),
      ms: Array<number>(480).fill(0.12),
      keptFrom: 0,
      details: Array.from({ length: 20 }, (_, tick) => ({ tick, printed })),
    });
    const quiet = seatOf(0, "hello");
    const notes = JSON.stringify({ seats: [quiet, seatOf(1, '"я'.repeat(300))] });
    const games = Array.from({ length: 870 }, (_, number) => ({ number, replay: "u".repeat(3000), notes }));
    const batches = [...batchesOf({ report: { plan: { seats: 2 } } } as ClassContest, games)];

    const sizes = batches.map((batch) => Buffer.byteLength(JSON.stringify({ games: batch })));
    assert.ok(Math.max(...sizes) <= MAX_CONTEST_REQUEST_BYTES);
    assert.ok(sizes.reduce((sum, size) => sum + size) <= MAX_CONTEST_BYTES);
    assert.ok(batches.length < 30);
    assert.deepEqual(
      batches.flat().map(({ number }) => number),
      games.map(({ number }) => number),
    );
    const [kept, cut] = JSON.parse(batches[0][0].notes).seats;
    assert.deepEqual([kept, cut.details.at(-1).tick, cut.details[0].tick], [quiet, 19, cut.keptFrom]);
    assert.ok(cut.keptFrom > 0);
  });

  it("fit a request beside the longest replay", () => {
    const details = Array.from({ length: 200 }, (_, tick) => ({ tick, printed: "x".repeat(1000) }));
    const notes = JSON.stringify({ seats: Array(4).fill({ ms: [], keptFrom: 0, details }) });
    const games = [{ number: 1, replay: "u".repeat(800_000), notes }];
    const [batch] = batchesOf({ report: { plan: { seats: 4 } } } as ClassContest, games);
    assert.ok(JSON.stringify({ games: batch }).length <= MAX_CONTEST_REQUEST_BYTES);
  });

  it("begin with a report that fits a request, whatever sixty bots have thrown", () => {
    const entrants = Array(60).fill({
      problem: null,
      faultKinds: Array(10).fill({ fault: "я".repeat(500) }),
    });
    const short = withShortFaults({
      report: { title: "x".repeat(750_000), entrants },
    } as unknown as ClassContest);
    assert.ok(Buffer.byteLength(JSON.stringify(short)) <= MAX_CONTEST_REQUEST_BYTES);
    assert.equal(short.report.entrants[0].faultKinds[0].fault.length, 125);
  });
});
