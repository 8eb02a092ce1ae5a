import type { Point } from "@zmeika/client";
import { type PerspectiveCamera, Vector3 } from "three";
import { APPLE } from "../../ui/palette.ts";
import { WHITE } from "../effects/colours.ts";
import type { Sprites } from "../effects/sprites.ts";
import { rgb } from "../paint.ts";
import { freeSpan, type Viewport } from "./pose.ts";

/** These sizes are in pixels. */
const MARGIN = 44;
const BADGE = 38;
const RED = rgb(APPLE.skin);

/**
 * Finds the point of the canvas for a marker that points at a cell out of sight. The angle is anticlockwise from
 * the right. Returns null if the cell is in sight.
 */
export function edgeMarker(
  camera: PerspectiveCamera,
  cell: Point,
  viewport: Viewport,
): (Point & { angle: number }) | null {
  const { width, height, insets } = viewport;
  const across = freeSpan(width, insets.left, insets.right);
  const down = freeSpan(height, insets.top, insets.bottom);
  const seen = new Vector3(cell.x, 0, cell.y).applyMatrix4(camera.matrixWorldInverse);
  // A point behind the camera would be projected to the opposite side, so it is moved in front.
  seen.setZ(Math.min(seen.z, -camera.near)).applyMatrix4(camera.projectionMatrix);
  const x = ((1 + seen.x) * width) / 2 - across.middle;
  const y = ((1 - seen.y) * height) / 2 - down.middle;
  if (Math.abs(x) < across.size / 2 && Math.abs(y) < down.size / 2) return null;
  const room = (size: number): number => Math.max(1, size / 2 - MARGIN);
  const share = Math.min(room(across.size) / Math.abs(x), room(down.size) / Math.abs(y));
  return { x: across.middle + x * share, y: down.middle + y * share, angle: Math.atan2(-y, x) };
}

export function drawEdgeMarker(
  sprites: Sprites,
  camera: PerspectiveCamera,
  apple: Point,
  viewport: Viewport,
): void {
  const marker = edgeMarker(camera, apple, viewport);
  if (!marker) return;
  // The marker is drawn close to the camera, in front of all the scenery.
  const inWorld = (x: number, y: number): Vector3 =>
    new Vector3((2 * x) / viewport.width - 1, 1 - (2 * y) / viewport.height, -0.5).unproject(camera);
  const { x, y, angle } = marker;
  const badge = inWorld(x, y);
  const size = badge.distanceTo(inWorld(x + BADGE, y));
  const arrow = inWorld(x + 0.72 * BADGE * Math.cos(angle), y - 0.72 * BADGE * Math.sin(angle));
  sprites.stand("glow", badge.x, badge.y, badge.z, 3 * size, RED, 1);
  sprites.stand("badge", badge.x, badge.y, badge.z, size, RED, 1);
  sprites.stand("arrow", arrow.x, arrow.y, arrow.z, 0.55 * size, WHITE, 1, angle);
}
