import assert from "node:assert/strict";
import { directionReader } from "../../src/input/gamepad-directions.ts";

describe("a gamepad without the standard mapping", () => {
  function held(...readings: number[][]) {
    const read = directionReader();
    return readings.map((axes) => read({ mapping: "", axes, buttons: [] }).join());
  }

  it("has its D-pad on the last two axes, as on Linux", () => {
    const pad = (x: number, y: number) => [0, 0, -1, 0, 0, -1, x, y];
    assert.deepEqual(held(pad(0, 0), pad(-1, 0), pad(0, 1)), ["", "left", "down"]);
  });

  it("has it on one hat axis, as on Windows and macOS", () => {
    const pad = (hat: number) => [0, 0, 0, 0, 0, 0, 0, 0, 0, hat];
    assert.deepEqual(held(...[0, 9 / 7, -1, -3 / 7, 1 / 7, 5 / 7, -5 / 7, 23 / 7].map(pad)), [
      "",
      "",
      "up",
      "right",
      "down",
      "left",
      "",
      "",
    ]);
  });

  it("is not steered by triggers that rest at -1", () => {
    assert.deepEqual(held([0, 0, 0, 0, -1, -1], [0, 0, 0, 0, -1, 0.2]), ["", ""]);
  });
});
