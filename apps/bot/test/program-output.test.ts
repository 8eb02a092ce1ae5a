import assert from "node:assert/strict";
import { REPLY_MARK } from "../src/brains/python-host.ts";
import { answerIn, silenceFault } from "../src/drivers/program-instance.ts";

describe("a program's output", () => {
  it("is blamed on a prompt, and not on speed, if the direction follows one", () => {
    // A program in C holds its next prompt back until it ends a line.
    for (const [last, unended] of [
      ["board: up", "board:"],
      ["board: up", ""],
      ["Введите поле left", "Введите поле"],
      ["1> up", "2>"],
    ]) {
      const { fault, isLate } = silenceFault(last, unended, false);
      assert.match(fault, new RegExp(`prompt.*"${last}"`));
      assert.ok(!isLate);
    }
  });

  it("is an answer after codes for the terminal", () => {
    assert.deepEqual(answerIn("\x1b[H\x1b[mup", "match"), { direction: "up" });
  });

  it("is late if the line is only a remark", () => {
    assert.ok(silenceFault("trying: up", "", true).isLate);
    assert.ok(silenceFault("warming up", "", false).isLate);
    assert.ok(silenceFault("", "up", false).isLate);
  });

  it("is a remark if it only looks like the reply of a Python bot", () => {
    for (const text of ["", "null", "{}", '{"thrown":1}'])
      assert.equal(answerIn(REPLY_MARK + text, "match"), null);
  });
});
