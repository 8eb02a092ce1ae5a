import assert from "node:assert/strict";
import type { Point } from "@zmeika/client";
import { type Joint, Spine } from "../../src/scene/snake/spine.ts";

function sampler(...corners: [number, number][]): (distance: number) => Joint {
  const spine = new Spine();
  spine.follow(corners.map(([x, y]) => ({ x, y })));
  return (distance) => spine.sample(distance, { x: 0, y: 0, alongX: 0, alongY: 0 });
}

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

describe("a spine", () => {
  it("starts at the head and ends at the tip of the tail", () => {
    const at = sampler([3, 0.2], [3, 0], [2, 0], [2, 0.3]);
    assert.ok(apart(at(0), { x: 3, y: 0.2 }) < 1e-6);
    assert.ok(apart(at(1.5), { x: 2, y: 0.3 }) < 1e-6);
  });

  it("leaves a straight stretch where it is", () => {
    const joint = sampler([5, 2], [4, 2], [3, 2], [2, 2])(1.3);
    assert.ok(apart(joint, { x: 3.7, y: 2 }) < 1e-9);
    assert.deepEqual([joint.alongX, joint.alongY], [-1, 0]);
  });

  it("rounds a corner without a kink, and inside its cell", () => {
    const at = sampler([2, 0], [0, 0], [0, 2]);
    const cut = apart(at(2), { x: 0, y: 0 });
    assert.ok(cut > 0.15 && cut < 0.3);
    for (let distance = 0; distance < 3.95; distance += 0.05) {
      const a = at(distance);
      const b = at(distance + 0.05);
      assert.ok(a.alongX * b.alongX + a.alongY * b.alongY > 0.99, `kink at ${distance}`);
    }
  });

  it("does not jump when the head sets off round a corner", () => {
    const before = sampler([3, 0], [2, 0], [1, 0], [0, 0]);
    const after = sampler([3, 0.01], [3, 0], [2, 0], [1, 0], [0.01, 0]);
    for (let distance = 0; distance <= 3; distance += 0.05) {
      assert.ok(apart(before(distance), after(distance)) < 0.02, `jump at ${distance}`);
    }
  });

  it("keeps nothing of a longer path that it followed before", () => {
    const spine = new Spine();
    const joint = { x: 0, y: 0, alongX: 0, alongY: 0 };
    spine.follow(Array.from({ length: 50 }, (_, x) => ({ x, y: 0 })));
    spine.sample(48, joint);
    spine.follow([7, 8, 9].map((y) => ({ x: 4, y })));
    assert.equal(spine.length, 2);
    assert.ok(apart(spine.sample(2, joint), { x: 4, y: 9 }) < 1e-6);
  });
});
