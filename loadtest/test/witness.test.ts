import assert from "node:assert/strict";
import { Witness } from "../src/chaos/witness.ts";

describe("the chaos test's witness", () => {
  const sight = (tick: number, startsAt = 0, identity = "same") => ({
    ...{ id: "match", room: "room", speed: 8 },
    ...{ tick, startsAt, identity },
  });
  function problemsAfter(...steps: ReturnType<typeof sight>[][]) {
    const witness = new Witness();
    for (const [last, next] of steps) witness.see(next, last);
    return witness.problems.join();
  }
  const restored = [
    [sight(30), sight(31)],
    [sight(31), sight(25, 9)],
    [sight(25, 9), sight(26, 9)],
  ];

  it("accepts a game that goes on a moment earlier in another process", () => {
    assert.equal(problemsAfter(...restored), "");
  });

  it("notices lost play, changed seats, and a process that plays on beside its successor", () => {
    assert.match(problemsAfter([sight(31), sight(14, 9)]), /lost 2125 ms/);
    assert.match(problemsAfter(...restored, [sight(26, 9), sight(27, 9, "other")]), /was same, then other/);
    assert.match(problemsAfter(...restored, [sight(31), sight(32)]), /Two processes/);
  });
});
