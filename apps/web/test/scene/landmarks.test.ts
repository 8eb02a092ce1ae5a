import assert from "node:assert/strict";
import {
  ahead,
  cellAt,
  DIRECTIONS,
  distanceField,
  indexOf,
  NEVER,
  readMap,
  shippedMaps,
  worldMaps,
} from "@zmeika/rules";
import { waymarksOf } from "../../src/scene/landmarks.ts";
import { isWall } from "../../src/scene/map/walls.ts";
import { TAG_SIZE, tagPosition } from "../../src/scene/sight/sight-layer.ts";

describe("a world's waymarks", () => {
  const [meadow] = worldMaps(shippedMaps());

  it("have a sign of their own each, and a road from the spawn that crosses no wall", () => {
    const { landmarks, roads } = waymarksOf(meadow);
    assert.equal(new Set(landmarks.map(({ sign }) => sign)).size, 8);
    assert.ok([...roads].every((index) => !isWall(meadow, cellAt(meadow, index))));
    const offRoad = meadow.opensOn.map((_, index) => (roads.has(index) ? 0 : NEVER));
    const { moves } = distanceField(meadow, offRoad, [meadow.spawn]);
    for (const { cell, isOnWall } of landmarks) {
      assert.equal(isWall(meadow, cell), isOnWall);
      assert.ok(moves[indexOf(meadow, isOnWall ? ahead(cell, "down") : cell)] > 0);
    }
  });

  it("lie on open ground where a map has no walls, and are few on a small one", () => {
    const open = (side: number) =>
      readMap([`S${".".repeat(side - 1)}`, ...Array(side - 1).fill(".")].join("\n"), "open");
    const [large, small] = [open(60), open(10)].map((map) => waymarksOf(map).landmarks);
    assert.ok(large.length === 8 && large.every(({ isOnWall }) => !isOnWall));
    assert.ok(small.length <= 2);
  });
});

describe("a snake's number", () => {
  it("stays within its head's cell, on the side away from the eyes", () => {
    for (const facing of DIRECTIONS) {
      const { x, y } = tagPosition({ x: 0, y: 0 }, facing);
      const front = ahead({ x: 0, y: 0 }, facing);
      assert.ok(Math.max(Math.abs(x), Math.abs(y)) + TAG_SIZE / 2 <= 0.5 && x * front.x + y * front.y < 0);
    }
  });
});
