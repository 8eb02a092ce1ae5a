import assert from "node:assert/strict";
import type { Point } from "@zmeika/client";
import { coilOf, lengthOf, lungeAt, lunging, Posture } from "../../src/scene/snake/posture.ts";
import { Spine } from "../../src/scene/snake/spine.ts";
import { Tube } from "../../src/scene/snake/tube.ts";

const pathOf = (cells: string): Point[] =>
  cells.split(" ").map((cell) => ({ x: Number(cell[0]), y: Number(cell[1]) }));

describe("a snake's posture in a world", () => {
  it("lies flat and full where it does not meet itself", () => {
    const posture = new Posture(pathOf("00 10 11 01"), 0);
    for (const distance of [0, 1, 2, 3])
      assert.ok(posture.liftAt(distance) < 0.05 && posture.girthAt(distance) === 1);
  });

  it("puts the part nearer the head on top of a crossing", () => {
    const posture = new Posture(pathOf("10 11 12 22 21 11 01"), 0);
    assert.ok(posture.liftAt(1) > 0.35 && posture.liftAt(5) < 0.05);
  });

  it("closes the body where it turns right back", () => {
    assert.equal(new Posture(pathOf("00 10 00"), 0).girthAt(1), 0);
  });

  it("is all coil as a point, and none at the shortest full length", () => {
    assert.deepEqual([coilOf(0), coilOf(2)], [1, 0]);
  });

  it("gives a sound body for a point, a stub and a fold", () => {
    for (const path of ["33", "33 34", "33 34 33 34"].map(pathOf)) {
      const spine = new Spine();
      const tube = new Tube(6);
      spine.follow(path);
      tube.extrude(spine, [], new Posture(path, coilOf(lengthOf(path))));
      assert.ok(tube.geometry.drawRange.count > 0);
      assert.ok(tube.geometry.getAttribute("position").array.every(Number.isFinite));
    }
  });

  it("lunges forward from the first frame of a strike, and is back before the next", () => {
    const path = pathOf("33");
    assert.ok((lunging(path, "right", lungeAt(0))[0]?.x ?? 0) > 3.2);
    assert.equal(lunging(path, "right", lungeAt(500)), path);
  });
});
