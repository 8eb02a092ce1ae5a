import assert from "node:assert/strict";
import { seededRandom } from "@zmeika/rules";
import { SequentialTest } from "../src/arena/sequential-test.ts";

/** Counts the verdicts of 1,000 runs in which the first brain wins this percentage of the games. */
function verdictsAt(percent: number) {
  const random = seededRandom(percent);
  const counts = { first: 0, second: 0, equal: 0 };
  for (let run = 0; run < 1000; run++) {
    const test = new SequentialTest();
    while (!test.verdict)
      test.add((Number(random.below(100) < percent) + Number(random.below(100) < percent)) / 2);
    counts[test.verdict]++;
  }
  return counts;
}

describe("the sequential test", () => {
  it("errs about as rarely as it says", () => {
    assert.ok(verdictsAt(50).equal >= 930);
    assert.ok(verdictsAt(55).first >= 930);
    assert.ok(verdictsAt(45).second >= 930);
  });

  it("needs more than a few wins, and not many more", () => {
    const test = new SequentialTest();
    while (!test.verdict) test.add(1);
    assert.deepEqual([test.verdict, test.pairs > 5 && test.pairs < 20], ["first", true]);
  });
});
