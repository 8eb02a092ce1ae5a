import type { Field } from "@zmeika/rules";
import { type PerspectiveCamera, Vector3 } from "three";
import type { Insets, View } from "../stage.ts";

/** In CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly insets: Insets;
}

/** The box that must be in sight, in cells: beyond the field's edge, and above and below its floor. */
const SURROUND = { margin: 1, above: 1.6, below: 0.9 };
/** However much the page covers, this share of each side is left to the field. */
const SMALLEST_SHARE = 0.1;

/** `pitch` is above the horizon; `range` is in field sides, and the longer it is the flatter the perspective. */
const STANDPOINTS: Readonly<Record<View, { pitch: number; range: number }>> = {
  tilted: { pitch: (56 * Math.PI) / 180, range: 2.1 },
  "top-down": { pitch: Math.PI / 2, range: 4 },
};

/** An upright window has height to spare, and a steeper view spends it on taller cells. */
const PORTRAIT_PITCH = (70 * Math.PI) / 180;

/**
 * Shows the whole field, as large as it fits. Cell (x, y) is at (x, 0, y) in the world.
 * Returns the width in pixels of the middle cell.
 */
export function fitCamera(camera: PerspectiveCamera, field: Field, view: View, viewport: Viewport): number {
  const { range } = STANDPOINTS[view];
  const pitch = Math.max(STANDPOINTS[view].pitch, viewport.height > viewport.width ? PORTRAIT_PITCH : 0);
  const distance = range * Math.max(field.width, field.height);
  camera.position.set(
    (field.width - 1) / 2,
    distance * Math.sin(pitch),
    (field.height - 1) / 2 + distance * Math.cos(pitch),
  );
  camera.rotation.set(-pitch, 0, 0);
  camera.near = distance / 4;
  camera.far = distance * 4;
  camera.updateMatrixWorld();

  const { width, height, insets } = viewport;
  const across = freeSpan(width, insets.left, insets.right);
  const down = freeSpan(height, insets.top, insets.bottom);
  const corners = cornersOf(field).map((corner) => corner.applyMatrix4(camera.matrixWorldInverse));
  const seenAcross = spanOf(corners.map(({ x, z }) => x / -z));
  const seenDown = spanOf(corners.map(({ y, z }) => y / z));
  const focalLength = Math.min(across.size / seenAcross.size, down.size / seenDown.size);

  camera.fov = (2 * Math.atan(height / 2 / focalLength) * 180) / Math.PI;
  const shiftX = width / 2 + seenAcross.middle * focalLength - across.middle;
  const shiftY = height / 2 + seenDown.middle * focalLength - down.middle;
  camera.setViewOffset(width, height, shiftX, shiftY, width, height);
  return focalLength / distance;
}

export interface Span {
  readonly middle: number;
  readonly size: number;
}

function spanOf(values: readonly number[]): Span {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, size: most - least };
}

/** The stretch of one side of the canvas that the page leaves uncovered. */
export function freeSpan(size: number, before: number, after: number): Span {
  const honoured = Math.min(1, (size * (1 - SMALLEST_SHARE)) / (before + after));
  return spanOf([before * honoured, size - after * honoured]);
}

function cornersOf({ width, height }: Field): Vector3[] {
  const { margin, above, below } = SURROUND;
  const edges = (cells: number): number[] => [-0.5 - margin, cells - 0.5 + margin];
  return edges(width).flatMap((x) =>
    edges(height).flatMap((z) => [new Vector3(x, above, z), new Vector3(x, -below, z)]),
  );
}
