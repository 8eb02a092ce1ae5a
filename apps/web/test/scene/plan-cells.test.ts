import assert from "node:assert/strict";
import { UNREACHABLE } from "@zmeika/rules";
import { writePlanCells } from "../../src/scene/hunters/plan-overlay.ts";

describe("the cells of a hunter's plan", () => {
  it("hold one hunter's numbers and path, and nothing older", () => {
    const cells = new Uint8Array(12).fill(9);
    const at = (x: number): { x: number; y: number } => ({ x, y: 0 });
    writePlanCells(
      cells,
      { width: 3, height: 1 },
      { moves: Int16Array.of(0, 300, UNREACHABLE), path: [at(0)] },
      1,
    );
    assert.deepEqual([...cells], [0, 0, 1, 2, 44, 1, 1, 0, 0, 0, 0, 0]);
  });
});
