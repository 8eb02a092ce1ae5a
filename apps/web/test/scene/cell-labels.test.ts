import assert from "node:assert/strict";
import { UNREACHABLE } from "@zmeika/rules";
import { BYTES_A_CELL, GLYPHS, writeMarkedCells, writePlan } from "../../src/scene/map/cell-labels.ts";

const FIELD = { width: 3, height: 1 };

/** Reads each cell as the shader does. */
function shown(write: (bytes: Uint8Array) => void): string[] {
  const bytes = new Uint8Array(3 * BYTES_A_CELL);
  write(bytes);
  return [0, BYTES_A_CELL, 2 * BYTES_A_CELL].map((at) => {
    const [, , , opacity = 0, ...label] = bytes.subarray(at, at + BYTES_A_CELL);
    const [count, ...glyphs] = label.flatMap((byte) => [byte & 15, byte >> 4]);
    const text = glyphs.slice(0, count).map((glyph) => GLYPHS[glyph]);
    return `${opacity === 0 ? "empty" : opacity > 0.9 * 255 ? "solid" : "shaded"} ${text.join("")}`.trim();
  });
}

describe("the labels on the floor", () => {
  it("hold a hunter's numbers and path", () => {
    const plan = { moves: Int16Array.of(0, 300, UNREACHABLE), path: [{ x: 0, y: 0 }] };
    assert.deepEqual(
      shown((bytes) => writePlan(bytes, FIELD, plan, 1)),
      ["solid 0", "shaded 300", "empty"],
    );
  });

  it("hold a bot's colours, and its longest numbers", () => {
    const marks = [
      { x: 0, y: 0, colour: "red", number: null },
      { x: 1, y: 0, colour: null, number: -999_999 },
      { x: 2, y: 0, colour: "blue", number: 0.25 },
    ] as const;
    assert.deepEqual(
      shown((bytes) => writeMarkedCells(bytes, FIELD, marks)),
      ["solid", "shaded -999999", "solid 0.25"],
    );
  });
});
