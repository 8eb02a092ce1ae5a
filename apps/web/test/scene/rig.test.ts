import assert from "node:assert/strict";
import type { Frame, Point, SnakeFrame } from "@zmeika/client";
import { Vector3 } from "three";
import { edgeMarker } from "../../src/scene/camera/edge-marker.ts";
import { Rig } from "../../src/scene/camera/rig.ts";
import { type View, VIEWS } from "../../src/scene/stage.ts";

const insets = { top: 60, right: 0, bottom: 0, left: 0 };
const PHONE = { width: 390, height: 844, insets };
const LAPTOP = { width: 1280, height: 720, insets };
const field = { width: 100, height: 100 };

function snake(seat: number, head: Point, length: number, own = false): SnakeFrame {
  const path = Array.from({ length }, (_, index) => ({ x: head.x - index, y: head.y }));
  return { seat, own, path, facing: "right", state: "moving", life: 0, coils: false };
}

const frameOf = (...snakes: SnakeFrame[]): Frame => ({
  field,
  map: null,
  sight: null,
  hunters: [],
  snakes,
  apple: null,
  cues: [],
  winners: [],
});

function watching(frame: Frame, viewport = LAPTOP, view: View = "tilted"): Rig {
  const rig = new Rig();
  rig.fit(field, view, viewport);
  rig.follow(frame, 0, false);
  return rig;
}

function sees({ camera }: Rig, { x, y }: Point): boolean {
  return new Vector3(x, 0, y)
    .project(camera)
    .toArray()
    .every((part) => Math.abs(part) < 1);
}

describe("the following camera", () => {
  const [here, there] = [
    { x: 20, y: 20 },
    { x: 80, y: 80 },
  ];

  it("is not used for a standard field, even on a phone", () => {
    const rig = new Rig();
    rig.fit({ width: 21, height: 21 }, "tilted", PHONE);
    assert.equal(rig.following, false);
  });

  it("gives way to an overview of the whole field", () => {
    const frame = frameOf(snake(0, here, 3, true));
    const rig = watching(frame, PHONE);
    rig.fit(field, "tilted", PHONE, true);
    rig.follow(frame, 16, false);
    assert.ok([0, 99].every((x) => [0, 99].every((y) => sees(rig, { x, y }))));
  });

  it("keeps the player's head in sight, in the corners too", () => {
    const heads = [0, 50, 99].flatMap((x) => [0, 50, 99].map((y) => ({ x, y })));
    for (const viewport of [PHONE, LAPTOP]) {
      for (const view of VIEWS) {
        for (const head of heads) {
          const rig = watching(frameOf(snake(0, there, 9), snake(1, head, 3, true)), viewport, view);
          assert.ok(rig.following && sees(rig, head));
          assert.equal(edgeMarker(rig.camera, head, viewport), null);
        }
      }
    }
  });

  it("shows a spectator the longest snake, and changes only for a clear lead", () => {
    const rig = watching(frameOf(snake(0, there, 4), snake(1, here, 5)));
    rig.follow(frameOf(snake(0, there, 6), snake(1, here, 5)), 5000, false);
    assert.ok(sees(rig, here));
    rig.follow(frameOf(snake(0, there, 9), snake(1, here, 5)), 10_000, false);
    assert.ok(sees(rig, there));
  });

  it("waits where the player crashed", () => {
    const rig = watching(frameOf(snake(0, here, 3, true), snake(1, there, 9)));
    rig.follow(frameOf(snake(1, there, 9)), 5000, false);
    assert.ok(sees(rig, here));
  });

  it("glides to a respawn, but cuts to it with reduced motion", () => {
    for (const still of [false, true]) {
      const rig = watching(frameOf(snake(0, here, 3, true)));
      rig.follow(frameOf(snake(0, there, 3, true)), 16, still);
      assert.equal(sees(rig, there), still);
    }
  });

  it("shows all of a world's window at once, on any screen and after any jump", () => {
    for (const viewport of [PHONE, LAPTOP]) {
      for (const view of VIEWS) {
        const rig = new Rig();
        rig.fitWindow(view, viewport);
        for (const eye of [there, { x: 0, y: 0 }]) {
          rig.follow({ ...frameOf(), sight: { eye, remains: [] } }, 0, false);
          for (const x of [-5.5, 5.5])
            for (const y of [-4.5, 4.5]) assert.ok(sees(rig, { x: eye.x + x, y: eye.y + y }));
        }
        assert.equal(rig.fits(field), false);
      }
    }
  });

  it("points at a far apple from inside the uncovered canvas", () => {
    const { camera } = watching(frameOf(snake(0, { x: 50, y: 50 }, 3, true)));
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
      [0, 9],
    ] as const) {
      const marker = edgeMarker(camera, { x: 50 + 49 * x, y: 50 + 49 * y }, LAPTOP);
      assert.ok(marker && marker.x > 0 && marker.x < 1280 && marker.y > 60 && marker.y < 720);
      assert.ok(Math.cos(marker.angle - Math.atan2(-y, x)) > 0.99);
    }
  });
});
