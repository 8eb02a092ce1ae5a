import assert from "node:assert/strict";
import { PerspectiveCamera, Vector3 } from "three";
import { fitCamera } from "../../src/scene/camera/camera-fit.ts";
import { DETAIL } from "../../src/scene/detail.ts";
import { Batch } from "../../src/scene/garden/batch.ts";
import { Light } from "../../src/scene/garden/light.ts";
import { plant } from "../../src/scene/garden/planting.ts";

const viewport = { width: 1280, height: 720, insets: { top: 0, right: 0, bottom: 0, left: 0 } };

describe("the garden's plants", () => {
  for (const field of [
    { width: 10, height: 10 },
    { width: 21, height: 21 },
    { width: 12, height: 40 },
  ]) {
    it(`hide no cell of a field of ${field.width} by ${field.height}`, () => {
      const batch = new Batch(new Light(field, []));
      plant(batch, field, DETAIL.medium);
      const camera = new PerspectiveCamera();
      fitCamera(camera, field, "tilted", viewport);
      const eye = camera.position.sub(new Vector3((field.width - 1) / 2, 0, (field.height - 1) / 2));
      const positions = batch.geometry().getAttribute("position");
      const raised = Array.from({ length: positions.count }, (_, index) =>
        new Vector3().fromBufferAttribute(positions, index),
      ).filter(({ y }) => y > 0);
      assert.ok(raised.length > 0);
      for (const point of raised) {
        const behind = eye.clone().lerp(point, eye.y / (eye.y - point.y));
        assert.ok(Math.abs(behind.x) > field.width / 2 || Math.abs(behind.z) > field.height / 2);
      }
    });
  }
});
