import assert from "node:assert/strict";
import { gape, glance } from "../../src/scene/snake/expression.ts";
import { yawOf } from "../../src/scene/snake/swing.ts";

const head = { x: 5, y: 5 };

describe("a snake's face", () => {
  it("opens its mouth only for an apple just ahead", () => {
    assert.equal(gape(head, "up", { x: 5, y: 4 }), 1);
    for (const apple of [{ x: 5, y: 1 }, { x: 5, y: 6 }, { x: 6, y: 4 }, null])
      assert.equal(gape(head, "up", apple), 0);
  });

  it("looks towards the apple, but never backwards", () => {
    assert.ok(Math.abs(glance(head, yawOf("right"), { x: 8, y: 2 }) - Math.PI / 4) < 1e-9);
    assert.ok(Math.abs(glance(head, yawOf("left"), { x: 2, y: 2 }) + Math.PI / 4) < 1e-9);
    assert.ok(Math.abs(glance(head, yawOf("right"), { x: 0, y: 4 })) < Math.PI / 2);
  });
});
