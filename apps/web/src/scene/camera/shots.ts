import type { Frame, Point } from "@zmeika/client";
import { type Direction, type Field, STEP } from "@zmeika/rules";
import { MathUtils } from "three";
import { WINDOW } from "../sight/window.ts";
import type { Orbit } from "../stage.ts";
import { yawOf } from "../snake/swing.ts";
import { degrees, fitPose, freeSpan, type Pose, spanOf, type Standpoint, type Viewport } from "./pose.ts";

/**
 * When the camera follows from above, cells are about `FOLLOWED_CELL` pixels wide, and at least `FEWEST_CELLS` are
 * in sight in each direction.
 */
const FOLLOWED_CELL = 36;
const FEWEST_CELLS = 15;
/** Even on a small field, a following camera shows at most this share of each side. */
const CLOSER = 0.68;
/**
 * `ELBOW_ROOM` cells stay in sight around two players' heads. From behind, the camera looks `LOOK_AHEAD` cells
 * ahead.
 */
const ELBOW_ROOM = 12;
const LOOK_AHEAD = 2;
const TIGHT = { margin: 0.15, above: 0.3, below: 0 };
const PITCHES = { lowest: degrees(26), highest: degrees(90) };

/** Looks down on the heads, and shows as little as possible beyond the wall. */
export function fromAbove(
  field: Field,
  heads: readonly Point[],
  standpoint: Standpoint,
  viewport: Viewport,
  isClose: boolean,
): Pose {
  const { width, height, insets } = viewport;
  const across = spanOf(heads.map(({ x }) => x));
  const down = spanOf(heads.map(({ y }) => y));
  const cellsIn = (pixels: number, side: number, apart: number): number =>
    Math.min(
      isClose ? CLOSER * side : side,
      Math.max(FEWEST_CELLS, pixels / FOLLOWED_CELL - 2, apart + ELBOW_ROOM),
    );
  const shown = {
    width: cellsIn(freeSpan(width, insets.left, insets.right).size, field.width, across.size),
    height: cellsIn(freeSpan(height, insets.top, insets.bottom).size, field.height, down.size),
  };
  const within = (at: number, span: number, side: number): number =>
    MathUtils.clamp(at, (span - 1) / 2, side - (span + 1) / 2);
  return {
    ...fitPose(shown, standpoint, viewport),
    x: within(across.middle, shown.width, field.width),
    z: within(down.middle, shown.height, field.height),
  };
}

export function fromBehind(head: Point, facing: Direction, viewport: Viewport): Pose {
  const { x, y } = STEP[facing];
  return {
    ...fitPose({ width: 11, height: 11 }, { pitch: degrees(40), range: 1.5 }, viewport, TIGHT),
    x: head.x + LOOK_AHEAD * x,
    z: head.y + LOOK_AHEAD * y,
    yaw: yawOf(facing) - Math.PI / 2,
  };
}

/** Fills the viewport with a player's window. */
export function onWindow(eye: Point, { pitch, range }: Standpoint, viewport: Viewport): Pose {
  const standpoint = { pitch: Math.max(pitch, degrees(62)), range: Math.max(range, 3) };
  return { ...fitPose(WINDOW, standpoint, viewport, TIGHT), x: eye.x, z: eye.y };
}

export function onPodium({ podium }: Frame, viewport: Viewport): Pose {
  const across = spanOf(podium.map(({ at }) => at.x));
  const surround = { margin: 0.6, above: 3.6, below: 0 };
  return {
    ...fitPose(
      { width: across.size + 2.4, height: 3.4 },
      { pitch: degrees(32), range: 3 },
      viewport,
      surround,
    ),
    x: across.middle,
    z: podium[0]?.at.y ?? 0,
  };
}

/** Applies the viewer's turning, tilting, zooming and panning to a pose. */
export function orbited(pose: Pose, field: Field, { turn, tilt, zoom, aside, back }: Orbit): Pose {
  const span = Math.max(field.width, field.height);
  return {
    ...pose,
    x: pose.x + aside * span,
    z: pose.z + back * span,
    distance: pose.distance / Math.min(zoom, pose.distance / 6),
    scale: pose.scale * zoom,
    pitch: MathUtils.clamp(pose.pitch + tilt, PITCHES.lowest, PITCHES.highest),
    yaw: pose.yaw + turn,
  };
}
