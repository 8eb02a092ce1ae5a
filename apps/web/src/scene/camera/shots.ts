import type { Frame, Point } from "@zmeika/client";
import { type Direction, type Field, STEP } from "@zmeika/rules";
import { MathUtils } from "three";
import { WINDOW } from "../sight/window.ts";
import type { Orbit } from "../stage.ts";
import { yawOf } from "../snake/swing.ts";
import { degrees, fitPose, freeSpan, type Pose, spanOf, type Standpoint, type Viewport } from "./pose.ts";

/** From above, cells are about this many pixels wide, and at least this many are in sight each way. */
const [FOLLOWED_CELL, FEWEST_CELLS] = [36, 15];
/** However small the field, following comes this much closer than showing all of it. */
const CLOSER = 0.68;
/** In cells: what stays in sight round two players' heads, and how far ahead the camera looks from behind. */
const [ELBOW_ROOM, LOOK_AHEAD] = [12, 2];
const TIGHT = { margin: 0.15, above: 0.3, below: 0 };
const PITCHES = { lowest: degrees(26), highest: degrees(90) };

/** Over the heads, and never showing more beyond the wall than it must. */
export function fromAbove(
  field: Field,
  heads: readonly Point[],
  standpoint: Standpoint,
  viewport: Viewport,
  isClose: boolean,
): Pose {
  const { width, height, insets } = viewport;
  const [across, down] = [spanOf(heads.map(({ x }) => x)), spanOf(heads.map(({ y }) => y))];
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

/** A player's window, from edge to edge. */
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

/** As a viewer has turned, tilted, zoomed and moved it. */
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
