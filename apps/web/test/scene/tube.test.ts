import assert from "node:assert/strict";
import { Triangle, Vector3 } from "three";
import { visibility } from "../../src/scene/sight/window.ts";
import { Posture } from "../../src/scene/snake/posture.ts";
import { Spine } from "../../src/scene/snake/spine.ts";
import { BODY_RADIUS, Tube } from "../../src/scene/snake/tube.ts";

/** A snake that winds to and fro in rows of ten cells. */
function extrude(tube: Tube, cells: number): Tube {
  const spine = new Spine();
  spine.follow(
    Array.from({ length: cells }, (_, index) => {
      const y = Math.floor(index / 10);
      return { x: y % 2 ? 9 - (index % 10) : index % 10, y };
    }),
  );
  tube.extrude(spine);
  return tube;
}

function drawn({ geometry }: Tube, attribute: string): Vector3[] {
  const indices = Array.from(geometry.index?.array.slice(0, geometry.drawRange.count) ?? []);
  return indices.map((index) => new Vector3().fromBufferAttribute(geometry.getAttribute(attribute), index));
}

describe("a snake's tube", () => {
  for (const cells of [10, 100, 5000]) {
    it(`covers a snake of ${cells} cells, above the floor and inside its columns`, () => {
      const points = drawn(extrude(new Tube(8), cells), "position");
      assert.ok(points.every(({ x, y }) => x > -0.5 && x < 9.5 && y >= 0 && y < 0.7));
      const along = points.flatMap((point, at) =>
        [0, 0.25, 0.5, 0.75].map((share) => point.clone().lerp(points[at - (at % 3)], share)),
      );
      assert.equal(new Set(along.map(({ x, z }) => Math.round(z) * 10 + Math.round(x))).size, cells);
    });
  }

  it("faces outwards everywhere, the inside of a U-turn too", () => {
    const tube = extrude(new Tube(8), 30);
    const points = drawn(tube, "position");
    const normals = drawn(tube, "normal");
    assert.ok(points.length > 0);
    for (let at = 0; at < points.length; at += 3) {
      const face = new Triangle().setFromPointsAndIndices(points, at, at + 1, at + 2);
      assert.ok(face.getNormal(new Vector3()).dot(normals[at] ?? new Vector3(NaN)) >= 0, `face ${at / 3}`);
    }
  });

  it("reuses its buffers for a shorter snake, and draws only that", () => {
    const tube = extrude(new Tube(8), 100);
    const positions = tube.geometry.getAttribute("position");
    extrude(tube, 3);
    assert.equal(tube.geometry.getAttribute("position"), positions);
    assert.deepEqual(drawn(tube, "position"), drawn(extrude(new Tube(8), 3), "position"));
  });

  it("swells round a swallowed apple and nowhere else", () => {
    const spine = new Spine();
    spine.follow([
      { x: 0, y: 0 },
      { x: 20, y: 0 },
    ]);
    const tube = new Tube(8);
    tube.extrude(spine, [8]);
    const swollen = drawn(tube, "position").filter(({ z }) => Math.abs(z) > BODY_RADIUS + 0.01);
    assert.ok(swollen.length > 0 && swollen.every(({ x }) => Math.abs(x - 8) < 1));
  });

  it("has its whole girth on a window's last cell, and none on the next", () => {
    const girths = [5, 6].map((x) => {
      const path = [
        { x, y: -2 },
        { x, y: 2 },
      ];
      const spine = new Spine();
      const tube = new Tube(8);
      spine.follow(path);
      tube.extrude(spine, [], new Posture(path, 0, (at) => visibility({ x: 0, y: 0 }, at)));
      return Math.max(...drawn(tube, "position").map((point) => Math.abs(point.x - x)));
    });
    assert.ok(girths[0] > 0.95 * BODY_RADIUS && girths[1] < 1e-6);
  });

  it("draws nothing for a path of one point", () => {
    assert.equal(extrude(new Tube(8), 1).geometry.drawRange.count, 0);
  });
});
