import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { PLACES } from "@zmeika/client";
import { shippedMaps, worldMaps } from "@zmeika/rules";
import { PerspectiveCamera, Vector3 } from "three";
import { fitPose, standpointFor, takePose } from "../../src/scene/camera/pose.ts";
import { PLAIN, RICH } from "../../src/scene/detail.ts";
import { isWall } from "../../src/scene/map/walls.ts";
import type { Place } from "../../src/scene/places/place.ts";
import { bakeProps } from "../../src/scene/terrain/batch.ts";
import { GroundBuilder } from "../../src/scene/terrain/ground.ts";
import { Light } from "../../src/scene/terrain/light.ts";
import { Scenery } from "../../src/scene/terrain/scenery.ts";
import { notesOn } from "../../src/sound/music.ts";
import { finish } from "./finish.ts";

const LAPTOP = { width: 1280, height: 720, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
const FOLDER = new URL("../../src/scene/places/", import.meta.url);

const pointsOf = (geometry): Vector3[] => {
  const positions = geometry.getAttribute("position");
  return Array.from({ length: positions.count }, (_, index) =>
    new Vector3().fromBufferAttribute(positions, index),
  );
};

describe("the places", () => {
  it("are each one folder and one name", () => {
    const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    assert.deepEqual(folders.map(({ name }) => name).sort(), PLACES.toSorted());
  });

  for (const name of PLACES) {
    describe(name, () => {
      let place: Place;
      before(async () => ({ place } = await import(new URL(`${name}/index.ts`, FOLDER).href)));

      for (const [field, detail] of [
        [{ width: 10, height: 10 }, PLAIN],
        [{ width: 21, height: 21 }, RICH],
        [{ width: 12, height: 40 }, PLAIN],
        [{ width: 60, height: 10 }, PLAIN],
      ] as const) {
        it(`hides no cell of a field of ${field.width} × ${field.height}`, () => {
          const scenery = new Scenery(place, field, detail);
          finish(place.furnish(scenery));
          const camera = new PerspectiveCamera();
          takePose(camera, fitPose(field, standpointFor("tilted", LAPTOP), LAPTOP), LAPTOP);
          const eye = camera.position.sub(new Vector3((field.width - 1) / 2, 0, (field.height - 1) / 2));
          const light = new Light(place.sun, []);
          const shapes = [finish(new GroundBuilder(place, field, light, 1).land())];
          finish(
            bakeProps(scenery.props, { field, isWild: false }, light, function* (geometry) {
              shapes.push(geometry);
              yield;
            }),
          );
          const raised = shapes.flatMap(pointsOf).filter(({ y }) => y > 0);
          const hiding = raised.filter((point) => {
            // The lawn's own blades are lower than a snake's belly.
            if (
              point.y < 0.36 &&
              Math.abs(point.x) < field.width / 2 + 0.2 &&
              Math.abs(point.z) < field.height / 2 + 0.2
            )
              return false;
            const behind = eye.clone().lerp(point, eye.y / (eye.y - point.y));
            // A corner post may cover a sliver of its corner's cell.
            const intoX = field.width / 2 - Math.abs(behind.x);
            const intoZ = field.height / 2 - Math.abs(behind.z);
            return Math.min(intoX, intoZ) > 0.1;
          });
          assert.ok(raised.length > 1000);
          assert.deepEqual(hiding.slice(0, 3), []);
        });
      }

      it("puts nothing tall on a world's open ground", () => {
        const [map] = worldMaps(shippedMaps());
        const scenery = new Scenery(place, map, PLAIN, { map, isRoad: () => false });
        finish(place.decorateWorld(scenery));
        const onGround = scenery.props.filter(
          ({ at }) =>
            !isWall(map, {
              x: Math.round(at.x + (map.width - 1) / 2),
              y: Math.round(at.z + (map.height - 1) / 2),
            }),
        );
        const heights = onGround.map(
          ({ model, size = 1, at }) => (model.computeBoundingBox(), at.y + size * model.boundingBox.max.y),
        );
        assert.ok(onGround.length > 100 && Math.max(...heights) < 0.5, String(Math.max(...heights)));
      });

      it("has a tune whose melody fills its bars, and which quickens with a beat", () => {
        const { music } = place;
        assert.equal(music.melody.trim().split(/\s+/).length, 8 * music.chords.length);
        const notes = (isHurried: boolean) =>
          Array.from({ length: 128 }, (_, step) => notesOn(music, step, isHurried));
        assert.ok(
          notes(false)
            .flat()
            .every(({ pitch, length, attack = 0 }) => pitch > 25 && pitch < 8000 && length > attack),
        );
        assert.ok(
          notes(false).some((step) => step.length === 0) && notes(true).every((step) => step.length > 0),
        );
      });
    });
  }
});
