import assert from "node:assert/strict";
import { Mesh, PerspectiveCamera, Raycaster, Vector3 } from "three";
import { fitCamera } from "../../src/scene/camera/camera-fit.ts";
import { masonryGeometry } from "../../src/scene/garden/masonry.ts";

const LAPTOP = { width: 1280, height: 720, insets: { top: 0, right: 0, bottom: 0, left: 0 } };

describe("the wall", () => {
  for (const field of [
    { width: 10, height: 10 },
    { width: 21, height: 21 },
    { width: 60, height: 10 },
  ]) {
    it(`hides nothing of the nearest row of ${field.width} × ${field.height}`, () => {
      const camera = new PerspectiveCamera();
      fitCamera(camera, field, "tilted", LAPTOP);
      const wall = new Mesh(masonryGeometry(field));
      wall.position.set((field.width - 1) / 2, 0, (field.height - 1) / 2);
      wall.updateMatrixWorld();
      for (let x = 0; x < field.width; x++) {
        const sight = new Vector3(x, 0, field.height - 0.51).sub(camera.position);
        const ray = new Raycaster(camera.position, sight.clone().normalize(), 0, sight.length());
        assert.equal(ray.intersectObject(wall).length, 0, `column ${x}`);
      }
    });
  }
});
