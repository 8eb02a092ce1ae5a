import assert from "node:assert/strict";
import type { Direction } from "@zmeika/rules";
import { holding } from "../../src/input/controls.ts";

describe("held directions", () => {
  function record() {
    const held: (Direction | null)[] = [];
    return { held, controls: holding((direction) => held.push(direction)) };
  }

  it("follow the latest press, and fall back to what is still held", () => {
    const { held, controls } = record();
    controls.press("up");
    controls.press("left");
    controls.release("left");
    controls.release("up");
    assert.deepEqual(held, ["up", "left", "up", null]);
  });

  it("last until both keys of one direction are released", () => {
    const { held, controls } = record();
    controls.press("up");
    controls.press("up");
    controls.release("up");
    controls.release("down");
    assert.deepEqual(held, ["up"]);
  });
});
