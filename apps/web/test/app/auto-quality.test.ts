import assert from "node:assert/strict";
import { AttractMatch } from "../../src/app/stage/attract.ts";
import { AutoQuality } from "../../src/app/stage/auto-quality.ts";
import type { Quality } from "../../src/scene/stage.ts";

/** Runs for that long on a display whose frames take `gapOf` the quality drawn, or of null for none. */
function run(
  auto: AutoQuality,
  clock: { now: number },
  seconds: number,
  gapOf: (drawn: Quality | null) => number,
  isCalm = true,
) {
  const seen = new Set<Quality>();
  for (const end = clock.now + seconds * 1000; clock.now < end;) {
    clock.now += gapOf(auto.frame(clock.now, isCalm) ? auto.quality : null);
    seen.add(auto.quality);
  }
  return [...seen];
}
const frames = (count: number, gap: number) => Array<number>(count).fill(gap);

describe("automatic quality", () => {
  let auto = new AutoQuality();
  let clock = { now: 0 };
  beforeEach(() => ([auto, clock] = [new AutoQuality(), { now: 0 }]));

  it("steps down while the picture is what makes frames slow", () => {
    assert.deepEqual(
      run(auto, clock, 10, (drawn) => ({ high: 900, medium: 33.3 })[drawn] ?? 16.7),
      ["high", "medium", "low"],
    );
  });

  it("stays high on a display that is capped at 30 frames a second, unless the picture is slower still", () => {
    assert.deepEqual(
      run(auto, clock, 60, () => 33.4),
      ["high"],
    );
    assert.deepEqual(
      run(auto, clock, 10, (drawn) => (drawn === "high" ? 66.7 : 33.4)),
      ["high", "medium"],
    );
  });

  it("forgives a slow spell, but not in mid-play", () => {
    run(auto, clock, 10, () => 80);
    assert.deepEqual(
      run(auto, clock, 60, () => 16.7, false),
      ["low"],
    );
    assert.equal(run(auto, clock, 60, () => 16.7).at(-1), "high");
  });

  it("is not thrown by a hitch or a hidden tab", () => {
    const gaps = [16, 2000, ...frames(200, 16), 60_000];
    assert.deepEqual(
      run(auto, clock, 70, () => gaps.shift() ?? 16),
      ["high"],
    );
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
