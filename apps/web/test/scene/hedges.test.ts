import assert from "node:assert/strict";
import { shippedMaps } from "@zmeika/rules";
import { Color } from "three";
import { hedgeGeometry, isWall } from "../../src/scene/map/hedges.ts";

/** How far behind a thing the tilted camera cannot see, for each cell of its height. */
const BLIND = 1 / Math.tan((56 * Math.PI) / 180);

describe("hedges", () => {
  it("stand on walls and hide only walls, on every shipped map", () => {
    for (const map of shippedMaps()) {
      const points = hedgeGeometry(map, { on: () => new Color() }, 8).getAttribute("position");
      const isOnWall = (x: number, y: number): boolean =>
        [-0.01, 0.01].some((dx) =>
          [-0.01, 0.01].some((dy) => isWall(map, { x: Math.round(x + dx), y: Math.round(y + dy) })),
        );
      for (let index = 0; index < points.count; index++) {
        const [x, y, z] = [points.getX(index), points.getY(index), points.getZ(index)];
        assert.ok(isOnWall(x, z) && isOnWall(x, z - BLIND * y), `${map.name} at ${x}, ${z}`);
      }
    }
  });
});
