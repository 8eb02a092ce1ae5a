import assert from "node:assert/strict";
import { UNREACHABLE } from "@zmeika/rules";
import { writePlanCells } from "../../src/scene/hunters/plan-cells.ts";

describe("the cells of the hunters' plan", () => {
  it("hold the first hunter's numbers and every path, and nothing older", () => {
    const cells = new Uint8Array(12).fill(9);
    const at = (x: number): { x: number; y: number } => ({ x, y: 0 });
    writePlanCells(cells, { width: 3, height: 1 }, [
      { moves: Int16Array.of(0, 300, UNREACHABLE), path: [at(0)] },
      { moves: Int16Array.of(7, 7, 7), path: [at(1), at(0)] },
    ]);
    assert.deepEqual([...cells], [0, 0, 1, 1, 44, 1, 1, 2, 0, 0, 0, 0]);
  });
});
