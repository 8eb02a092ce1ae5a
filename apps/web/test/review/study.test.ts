import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { reviewReplay } from "@zmeika/brains/review";
import { movesBetween, parseReplay, snakeIn, STEP } from "@zmeika/rules";
import { curveOf } from "../../src/features/review/curve.ts";
import { reviewInWorker } from "../../src/features/review/review-in-worker.ts";
import { type Reviewer, Study } from "../../src/features/review/study.ts";

const text = readFileSync("packages/rules/test/fixtures/version-1.zmeika", "utf8");
const { signal } = new AbortController();

describe("the study of a review", () => {
  const review = reviewReplay(parseReplay(text));
  const reviewer: Reviewer = () => Promise.resolve(review);
  const studyOf = async (ownSeat?: number): Promise<Study> => {
    const study = new Study({ name: "match.zmeika", text, ownSeat });
    await study.compute(reviewer, signal);
    return study;
  };

  it("opens the reader's costliest moment, or else the match's", async () => {
    const [costliest] = review.mistakes;
    const own = review.mistakes.find(({ seat }) => seat !== costliest.seat);
    assert.equal((await studyOf()).viewer.match.value.tick, costliest.tick);
    const study = await studyOf(own.seat);
    assert.deepEqual([study.moment.value.seat, study.viewer.match.value.tick], [own.seat, own.tick]);
  });

  it("draws both paths from the head, each in its own direction and without a gap", async () => {
    const study = await studyOf();
    for (const mistake of review.mistakes) {
      study.choose(mistake);
      const { advice } = study.frame(0);
      const [head] = snakeIn(study.viewer.match.value, mistake.seat).body;
      for (const path of ["better", "played"] as const) {
        const { x, y } = STEP[mistake[path]];
        const cells = advice[path];
        assert.deepEqual(cells.slice(0, 2), [head, { x: head.x + x, y: head.y + y }]);
        assert.ok(cells.slice(1).every((cell, index) => movesBetween(cell, cells[index]) === 1));
      }
      study.viewer.step(-1);
      assert.equal(study.frame(0).advice, undefined);
    }
  });

  it("plays a moment from before it to after it, and then shows it again", async () => {
    const study = await studyOf();
    const { tick, retryFrom, advice } = study.moment.value;
    const seen: number[] = [];
    study.watch();
    for (let nowMs = 0; study.viewer.playing.value; nowMs += 100) {
      study.frame(nowMs);
      seen.push(study.viewer.match.value.tick);
    }
    assert.deepEqual([seen[0], seen.at(-1), study.viewer.speed.value], [retryFrom, tick, 1]);
    assert.ok(Math.max(...seen) >= tick + advice.played.length);
  });

  it("starts a new try without the moves that were played", async () => {
    const study = await studyOf();
    const start = study.startOf(study.moment.value);
    assert.equal(start.tick, study.moment.value.retryFrom);
    assert.deepEqual(
      start.snakes.flatMap(({ turns }) => turns),
      [],
    );
  });

  it("reports a failure, takes leaving for none, and computes only once", async () => {
    const study = new Study({ name: "match.zmeika", text });
    const error = new Error("The worker died");
    const failing: Reviewer = () => Promise.reject(error);
    await study.compute(failing, signal);
    assert.deepEqual(study.failure.value, { error });
    await study.compute(failing, AbortSignal.abort());
    assert.equal(study.failure.value, null);
    await study.compute(reviewer, signal);
    await study.compute(failing, signal);
    assert.deepEqual([study.review.value, study.failure.value], [review, null]);
  });
});

describe("a review's worker", () => {
  it("reports its progress, and is ended when the player leaves", async () => {
    const log: unknown[] = [];
    const worker = { postMessage: () => undefined, terminate: () => log.push("ended") } as unknown as Worker;
    const shown = new AbortController();
    const reviewed = reviewInWorker(worker, text, (percent) => log.push(percent), shown.signal);
    worker.onmessage(new MessageEvent("message", { data: { percent: 40 } }));
    shown.abort();
    await assert.rejects(reviewed);
    assert.deepEqual(log, [40, "ended"]);
  });
});

describe("a review's curve", () => {
  it("has every tick of a short match", () => {
    assert.equal(curveOf([0.5, 0.25, 1]), "M0 0.5L1 0.25L2 1");
  });

  it("stays small for the longest match, and keeps a fall of one tick", () => {
    const values = Array.from({ length: 160_000 }, (_, tick) =>
      tick === 77_777 ? 0 : 0.5 + (tick % 7) / 100,
    );
    const points = curveOf(values).slice(1).split("L");
    assert.ok(points.length < 500);
    assert.ok(points.includes("77777 0"));
    assert.match(points.at(-1), /^159999 /);
  });
});
