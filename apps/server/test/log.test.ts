import assert from "node:assert/strict";
import { Writable } from "node:stream";
import { withoutWaiting } from "../src/platform/operations/log.ts";

describe("the log", () => {
  it("drops and counts lines while nobody reads it, and goes on when somebody does", () => {
    const [taken, stuck]: [string[], (() => void)[]] = [[], []];
    const stream = new Writable({
      write(line, _, done) {
        taken.push(String(line));
        stuck.push(done);
      },
    });
    let dropped = 0;
    const lines = withoutWaiting(stream, () => dropped++);
    for (let count = 0; count < 2000; count++) lines.write("x".repeat(1024));
    assert.equal(dropped, 2000 - 1024);
    while (stuck.length > 0) stuck.pop()();
    lines.write("again");
    assert.deepEqual([taken.length, taken.at(-1)], [1025, "again"]);
  });
});
