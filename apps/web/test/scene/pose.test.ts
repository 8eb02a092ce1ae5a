import assert from "node:assert/strict";
import type { Field } from "@zmeika/rules";
import fc from "fast-check";
import { PerspectiveCamera, Vector3 } from "three";
import { fitPose, standpointFor, takePose, type Viewport } from "../../src/scene/camera/pose.ts";
import { type CameraView, VIEWS } from "../../src/scene/stage.ts";

/** The pixels at which the floor's corners appear, clockwise from the top left. */
function cornersSeen(
  field: Field,
  view: CameraView,
  viewport: Viewport,
): [Vector3, Vector3, Vector3, Vector3] {
  const camera = new PerspectiveCamera();
  takePose(camera, fitPose(field, standpointFor(view, viewport), viewport), viewport);
  const pixel = (x: number, y: number): Vector3 => {
    const seen = new Vector3(x - 0.5, 0, y - 0.5).project(camera);
    return new Vector3(((1 + seen.x) * viewport.width) / 2, ((1 - seen.y) * viewport.height) / 2, seen.z);
  };
  return [pixel(0, 0), pixel(field.width, 0), pixel(field.width, field.height), pixel(0, field.height)];
}

const side = fc.integer({ min: 10, max: 100 });
const pixels = fc.integer({ min: 320, max: 3840 });
const inset = fc.integer({ min: 0, max: 120 });
const insets = fc.record({ top: inset, right: inset, bottom: inset, left: inset });

function forAnyLayout(check: (corners: ReturnType<typeof cornersSeen>, viewport: Viewport) => void): void {
  const property = fc.property(
    fc.record({ width: side, height: side }),
    fc.constantFrom(...VIEWS),
    fc.record({ width: pixels, height: pixels, insets }),
    (field, view, viewport) => check(cornersSeen(field, view, viewport), viewport),
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
}

describe("the camera", () => {
  it("keeps the whole field inside the insets", () => {
    forAnyLayout((corners, { width, height, insets: { top, right, bottom, left } }) => {
      for (const { x, y, z } of corners) {
        assert.ok(x > left && x < width - right && y > top && y < height - bottom && Math.abs(z) < 1);
      }
    });
  });

  it("shows up as up and right as right", () => {
    forAnyLayout(([topLeft, topRight, , bottomLeft]) => {
      assert.ok(topLeft.x < topRight.x && topLeft.y < bottomLeft.y);
      assert.ok(Math.abs(topLeft.y - topRight.y) < 1e-6);
    });
  });

  it("fills most of the free width or height", () => {
    forAnyLayout(([topLeft, , bottomRight, bottomLeft], { width, height, insets }) => {
      const across = (bottomRight.x - bottomLeft.x) / (width - insets.left - insets.right);
      const down = (bottomLeft.y - topLeft.y) / (height - insets.top - insets.bottom);
      assert.ok(Math.max(across, down) > 0.7);
    });
  });

  it("gives the far rows nearly the size of the near ones on an upright phone, and the field nearly all its width", () => {
    const phone = { width: 360, height: 640, insets: { top: 130, right: 8, bottom: 60, left: 8 } };
    for (const field of [
      { width: 10, height: 10 },
      { width: 21, height: 21 },
      { width: 15, height: 26 },
    ]) {
      const [farLeft, farRight, nearRight, nearLeft] = cornersSeen(field, "tilted", phone);
      assert.ok((farRight.x - farLeft.x) / (nearRight.x - nearLeft.x) > 0.95);
      if (field.width === field.height) assert.ok(nearRight.x - nearLeft.x > 300);
    }
  });

  it("still shows the field when the insets are larger than the window", () => {
    const viewport = { width: 200, height: 100, insets: { top: 90, right: 0, bottom: 90, left: 400 } };
    for (const { x, y } of cornersSeen({ width: 21, height: 21 }, "tilted", viewport)) {
      assert.ok(x > 0 && x < 200 && y > 0 && y < 100);
    }
  });
});
