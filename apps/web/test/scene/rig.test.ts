import assert from "node:assert/strict";
import type { Cue, Frame, Point, SnakeFrame } from "@zmeika/client";
import { ahead, DIRECTIONS } from "@zmeika/rules";
import { Vector3 } from "three";
import { edgeMarker } from "../../src/scene/camera/edge-marker.ts";
import { takePose } from "../../src/scene/camera/pose.ts";
import { Rig } from "../../src/scene/camera/rig.ts";
import { NO_ORBIT, VIEWS } from "../../src/scene/stage.ts";

const insets = { top: 60, right: 0, bottom: 0, left: 0 };
const PHONE = { width: 390, height: 844, insets };
const LAPTOP = { width: 1280, height: 720, insets };
const STANDARD = { width: 21, height: 21 };
const AUTO = { kind: "auto", seat: null } as const;

function snake(seat: number, head: Point, length: number, own = false): SnakeFrame {
  const path = Array.from({ length }, (_, index) => ({ x: head.x - index, y: head.y }));
  return { seat, own, path, facing: "right", state: "moving", life: 0, coils: false };
}

const frameOf = (...snakes: SnakeFrame[]) =>
  ({ field: { width: 100, height: 100 }, sight: null, snakes, cues: [], podium: [] }) as Frame;

function watching(
  first: Frame,
  {
    viewport = LAPTOP,
    still = false,
    ...options
  }: Record<string, unknown> & { viewport?: typeof LAPTOP; still?: boolean } = {},
) {
  const rig = new Rig();
  const show = (frame: Frame, nowMs: number) => {
    const pose = rig.aim(frame, { view: "tilted", shot: AUTO, orbit: NO_ORBIT, ...options }, viewport, {
      nowMs,
      still,
    });
    takePose(rig.camera, pose, viewport);
    return pose;
  };
  const seen = ({ x, y }: Point) => new Vector3(x, 0, y).project(rig.camera);
  const sees = (point: Point) =>
    seen(point)
      .toArray()
      .every((part) => Math.abs(part) < 1);
  return { rig, show, seen, sees, pose: show(first, 0) };
}

describe("the following camera", () => {
  const here = { x: 20, y: 20 };
  const there = { x: 80, y: 80 };

  it("leaves a standard field whole in a small gap while its coordinates are shown", () => {
    const frame = { ...frameOf(snake(0, { x: 9, y: 9 }, 3, true)), field: STANDARD };
    const viewport = { width: 360, height: 640, insets: { top: 104, right: 8, bottom: 370, left: 8 } };
    const follows = [false, true].map(
      (coordinates) => watching(frame, { viewport, coordinates }).rig.following,
    );
    assert.deepEqual(follows, [true, false]);
  });

  it("is not used for a standard field, even on a phone, unless it is asked for", () => {
    const frame = { ...frameOf(snake(0, { x: 9, y: 9 }, 3, true)), field: STANDARD };
    const [whole, close] = [AUTO, { kind: "above", seat: 0 }].map(
      (shot) => watching(frame, { viewport: PHONE, shot }).rig,
    );
    assert.deepEqual([whole.following, close.following], [false, true]);
    assert.ok(close.cellPixels > 1.3 * whole.cellPixels);
  });

  it("leaves a standard field whole between the columns of a small phone on its side", () => {
    const frame = { ...frameOf(snake(0, { x: 18, y: 18 }, 3, true)), field: STANDARD };
    // A match leaves the first gap, and a replay the second.
    for (const gap of [
      { top: 8, right: 186, bottom: 8, left: 186 },
      { top: 8, right: 244, bottom: 60, left: 186 },
    ])
      for (const view of VIEWS) {
        const { seen } = watching(frame, { viewport: { width: 640, height: 360, insets: gap }, view });
        for (const corner of [-1, 21].flatMap((x) => [-1, 21].map((y) => seen({ x, y })))) {
          const [x, y] = [320 * (1 + corner.x), 180 * (1 - corner.y)];
          assert.ok(x > gap.left && x < 640 - gap.right && y > gap.top && y < 360 - gap.bottom, view);
        }
      }
  });

  it("gives way to the whole field", () => {
    const { sees } = watching(frameOf(snake(0, here, 3, true)), {
      viewport: PHONE,
      shot: { kind: "field", seat: null },
    });
    assert.ok([0, 99].every((x) => [0, 99].every((y) => sees({ x, y }))));
  });

  it("keeps the player's head in sight, in the corners too", () => {
    for (const viewport of [PHONE, LAPTOP]) {
      for (const view of VIEWS) {
        for (const head of [0, 50, 99].flatMap((x) => [0, 50, 99].map((y) => ({ x, y })))) {
          const { rig, sees } = watching(frameOf(snake(0, there, 9), snake(1, head, 3, true)), {
            viewport,
            view,
          });
          assert.ok(rig.following && sees(head) && rig.cellPixels > 20);
          assert.equal(edgeMarker(rig.camera, head, viewport), null);
        }
      }
    }
  });

  it("keeps both players of one screen in sight", () => {
    const { sees } = watching(frameOf(snake(0, here, 3, true), snake(1, there, 3, true)));
    assert.ok(sees(here) && sees(there));
  });

  it("shows a spectator the longest snake, and changes only for a clear lead or a choice", () => {
    const { show, sees } = watching(frameOf(snake(0, there, 4), snake(1, here, 5)));
    show(frameOf(snake(0, there, 6), snake(1, here, 5)), 5000);
    assert.ok(sees(here));
    const decided = frameOf(snake(0, there, 9), snake(1, here, 5));
    show(decided, 10_000);
    assert.ok(sees(there) && !sees(here));
    assert.ok(watching(decided, { shot: { kind: "above", seat: 1 } }).sees(here));
  });

  it("from behind has the snake's way point up the screen", () => {
    for (const facing of DIRECTIONS) {
      const { seen, sees } = watching(frameOf({ ...snake(0, here, 3), facing }), {
        shot: { kind: "behind", seat: 0 },
      });
      const way = seen(ahead(here, facing)).sub(seen(here));
      assert.ok(sees(here) && way.y > 0 && Math.abs(way.x) < 1e-9, facing);
    }
  });

  it("turns and zooms as a viewer asks, and never goes under the floor", () => {
    const frame = { ...frameOf(), field: STANDARD };
    const plain = watching(frame);
    const moved = watching(frame, { orbit: { ...NO_ORBIT, turn: Math.PI, tilt: -9, zoom: 2 } });
    assert.ok(plain.seen({ x: 12, y: 10 }).x > 0 && moved.seen({ x: 12, y: 10 }).x < 0);
    assert.equal(moved.rig.cellPixels, 2 * plain.rig.cellPixels);
    assert.ok(moved.rig.camera.position.y > 5);
  });

  it("waits where the player crashed", () => {
    const { show, sees } = watching(frameOf(snake(0, here, 3, true), snake(1, there, 9)));
    show(frameOf(snake(1, there, 9)), 5000);
    assert.ok(sees(here));
  });

  it("glides to a respawn, but cuts to it with reduced motion", () => {
    for (const still of [false, true]) {
      const { show, sees } = watching(frameOf(snake(0, here, 3, true)), { still });
      show(frameOf(snake(0, there, 3, true)), 16);
      assert.equal(sees(there), still);
    }
  });

  it("shakes for a costly crash, but not under somebody who is steering, nor with reduced motion", () => {
    const shake = (lost: number, own: boolean, still = false) => {
      const frame = frameOf(snake(0, here, 3, own));
      const { show, pose } = watching(frame, { still });
      return Math.abs(
        show({ ...frame, cues: [{ type: "crash", seat: 1, own: false, lost } as Cue] }, 1000).top - pose.top,
      );
    };
    assert.ok(shake(20, false) > 3 * shake(2, false) && shake(2, false) > 1);
    assert.deepEqual([shake(0, false), shake(20, true), shake(20, false, true)].map(Math.round), [0, 0, 0]);
  });

  it("shows all of a world's window at once and from edge to edge, on any screen and after any jump", () => {
    for (const viewport of [PHONE, LAPTOP]) {
      for (const view of VIEWS) {
        const { show, sees, seen } = watching(frameOf(), { viewport, view });
        for (const eye of [there, { x: 0, y: 0 }]) {
          show({ ...frameOf(), sight: { eye, remains: [] } }, 0);
          const corners = [-5.5, 5.5].flatMap((x) =>
            [-4.5, 4.5].map((y) => ({ x: eye.x + x, y: eye.y + y })),
          );
          assert.ok(corners.every(sees));
          assert.ok(Math.max(...corners.map(seen).flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])) > 0.94);
        }
      }
    }
  });

  it("points at a far apple from inside the uncovered canvas", () => {
    const { camera } = watching(frameOf(snake(0, { x: 50, y: 50 }, 3, true))).rig;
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
