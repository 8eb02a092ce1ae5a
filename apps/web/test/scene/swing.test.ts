import assert from "node:assert/strict";
import { DIRECTIONS, STEP } from "@zmeika/rules";
import { Vector3 } from "three";
import { Swing, yawOf } from "../../src/scene/snake/swing.ts";

const between = (a: number, b: number): number => Math.acos(Math.cos(a - b));

describe("a head's swing", () => {
  for (const [index, from] of DIRECTIONS.entries()) {
    const to = DIRECTIONS[(index + 1) % 4] ?? from;

    it(`points ${from} when it faces ${from}`, () => {
      const nose = new Vector3(1, 0, 0).applyAxisAngle(new Vector3(0, 1, 0), yawOf(from));
      assert.ok(nose.distanceTo(new Vector3(STEP[from].x, 0, STEP[from].y)) < 1e-9);
    });

    it(`from ${from} to ${to} shows at once, goes the short way and ends within 70 ms`, () => {
      const swing = new Swing();
      swing.snap(from);
      const first = swing.yaw(to, 1000);
      assert.ok(between(first, yawOf(from)) > 0.5);
      assert.ok(between(first, yawOf(to)) > 0.1 && between(first, yawOf(to)) < Math.PI / 2);
      assert.ok(between(swing.yaw(to, 1070), yawOf(to)) < 1e-6);
    });
  }

  it("is dropped when the snake reappears", () => {
    const swing = new Swing();
    swing.yaw("up", 1000);
    swing.snap("down");
    assert.equal(swing.yaw("down", 1001), yawOf("down"));
  });
});
