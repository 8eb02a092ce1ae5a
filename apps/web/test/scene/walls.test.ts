import assert from "node:assert/strict";
import { shippedMaps } from "@zmeika/rules";
import { Color } from "three";
import { USUAL_PITCH } from "../../src/scene/camera/pose.ts";
import { isWall, wallGeometry } from "../../src/scene/map/walls.ts";
import { finish } from "./finish.ts";

/** How far behind a thing the tilted camera cannot see, for each cell of its height. */
const BLIND = 1 / Math.tan(USUAL_PITCH);

describe("a map's walls", () => {
  it("stand on walls and hide only walls, on every shipped map, rough or square", () => {
    for (const map of shippedMaps()) {
      const isOnWall = (x: number, y: number): boolean =>
        [-0.01, 0.01].some((dx) =>
          [-0.01, 0.01].some((dy) => isWall(map, { x: Math.round(x + dx), y: Math.round(y + dy) })),
        );
      for (const roughness of [0, 1]) {
        const geometry = finish(
          wallGeometry(map, map.walls, { on: () => new Color() }, { cells: 3, roughness, sprigs: 8 }),
        );
        const points = geometry
          .translate((map.width - 1) / 2, 0, (map.height - 1) / 2)
          .getAttribute("position");
        assert.ok(points.count > 0);
        for (let index = 0; index < points.count; index++) {
          const x = points.getX(index);
          const y = points.getY(index);
          const z = points.getZ(index);
          assert.ok(isOnWall(x, z) && isOnWall(x, z - BLIND * y), `${map.name} at ${x}, ${z}`);
        }
      }
    }
  });
});
