import assert from "node:assert/strict";
import { AttractMatch } from "../../src/app/stage/attract.ts";
import { FramePace } from "../../src/app/stage/frame-pace.ts";

function alarms(gaps: number[]) {
  const pace = new FramePace();
  let now = 0;
  return gaps.filter((gap) => pace.isTooSlow((now += gap))).length;
}
const frames = (count: number, gap: number) => Array<number>(count).fill(gap);

describe("the pace of frames", () => {
  it("is too slow when most frames are", () => {
    assert.equal(alarms(frames(32, 50)), 1);
    assert.equal(alarms(frames(4, 900)), 1);
  });

  it("is not thrown by a hitch or a hidden tab", () => {
    assert.equal(alarms([16, 2000, ...frames(200, 16), 60_000, ...frames(200, 16)]), 0);
  });
});

describe("the attract scene", () => {
  it("plays on through the end of its match, and stands still for reduced motion", () => {
    const attract = new AttractMatch();
    const cues = frames(800, 250).flatMap((gap, index) => attract.frame(gap * index, true).cues);
    assert.ok(cues.slice(-10).some(({ type }) => type === "apple"));
    assert.ok(cues.some(({ tick }, index) => tick < cues[index - 1]?.tick));
    const [first, later] = [300_000, 300_200].map((now) => attract.frame(now, false).snakes);
    assert.deepEqual(later, first);
  });
});
