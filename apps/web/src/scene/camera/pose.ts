import type { Field } from "@zmeika/rules";
import type { PerspectiveCamera } from "three";
import type { Insets, CameraView } from "../stage.ts";

/** Sizes are in CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly insets: Insets;
}

/** Describes the position of a camera. Cell (x, y) is at (x, 0, y) in the scene. */
export interface Pose {
  /** The camera looks at the floor at `x` and `z`. That point appears on the canvas at `left` and `top`. */
  readonly x: number;
  readonly z: number;
  readonly left: number;
  readonly top: number;
  readonly distance: number;
  /** The width in pixels of a cell at that point. */
  readonly scale: number;
  /** The camera's angle above the horizon. */
  readonly pitch: number;
  /** The camera's angle anticlockwise from north. */
  readonly yaw: number;
}

/** `range` is the camera's distance as a multiple of the shown area's side. A longer range flattens the perspective. */
export interface Standpoint {
  readonly pitch: number;
  readonly range: number;
}

/** The space that must stay in sight, in cells: beyond the edge of the shown area, and above and below its floor. */
export interface Surround {
  readonly margin: number;
  readonly above: number;
  readonly below: number;
}

export const degrees = (angle: number): number => (angle * Math.PI) / 180;

export const USUAL_PITCH = degrees(56);
const BORDER: Surround = { margin: 1, above: 1.6, below: 0.9 };
/** A phone screen has no room to show more than the wall around the field. */
const NARROW_BORDER: Surround = { margin: 0.55, above: 0.6, below: 0.6 };
const NARROW_PIXELS = 560;
/** The field always gets this share of the width and height, however much of the canvas the page covers. */
const SMALLEST_SHARE = 0.1;

/** A steep, distant camera uses spare height, and from it the far rows look nearly as large as the near ones. */
export function standpointFor(
  view: CameraView,
  { width, height }: Viewport,
  isSteep = height > width,
): Standpoint {
  if (view === "top-down") return { pitch: degrees(90), range: 4 };
  return isSteep ? { pitch: degrees(72), range: 6.5 } : { pitch: USUAL_PITCH, range: 2.1 };
}

/** Returns the pose that shows a whole field as large as possible. */
export function fitPose(
  field: Field,
  { pitch, range }: Standpoint,
  { width, height, insets }: Viewport,
  { margin, above, below } = width < NARROW_PIXELS ? NARROW_BORDER : BORDER,
): Pose {
  const distance = range * Math.max(field.width, field.height);
  const sin = Math.sin(pitch);
  const cos = Math.cos(pitch);
  const corners = [above, -below].flatMap((y) =>
    [-1, 1].map((side) => {
      const z = side * (field.height / 2 + margin);
      const depth = distance - y * sin - z * cos;
      return { right: (field.width / 2 + margin) / depth, down: (z * sin - y * cos) / depth };
    }),
  );
  const across = freeSpan(width, insets.left, insets.right);
  const down = freeSpan(height, insets.top, insets.bottom);
  const seenDown = spanOf(corners.map((corner) => corner.down));
  const seenAcross = 2 * Math.max(...corners.map(({ right }) => right));
  const focalLength = Math.min(across.size / seenAcross, down.size / seenDown.size);
  return {
    x: (field.width - 1) / 2,
    z: (field.height - 1) / 2,
    left: across.middle,
    top: down.middle - seenDown.middle * focalLength,
    distance,
    scale: focalLength / distance,
    pitch,
    yaw: 0,
  };
}

export function takePose(camera: PerspectiveCamera, pose: Pose, { width, height }: Viewport): void {
  const { x, z, left, top, distance, scale, pitch, yaw } = pose;
  const back = distance * Math.cos(pitch);
  camera.position.set(x + back * Math.sin(yaw), distance * Math.sin(pitch), z + back * Math.cos(yaw));
  camera.rotation.set(-pitch, yaw, 0, "YXZ");
  camera.near = distance / 8;
  camera.far = 4 * distance + 100;
  camera.fov = (2 * Math.atan(height / 2 / (scale * distance)) * 180) / Math.PI;
  camera.setViewOffset(width, height, width / 2 - left, height / 2 - top, width, height);
  camera.updateMatrixWorld();
}

export interface Span {
  readonly middle: number;
  readonly size: number;
}

export function spanOf(values: readonly number[]): Span {
  const least = Math.min(...values);
  const most = Math.max(...values);
  return { middle: (least + most) / 2, size: most - least };
}

/** Returns the part of the canvas's width or height that the page does not cover. */
export function freeSpan(size: number, before: number, after: number): Span {
  const honoured = Math.min(1, (size * (1 - SMALLEST_SHARE)) / (before + after));
  return spanOf([before * honoured, size - after * honoured]);
}
