import { type BufferGeometry, type Color, Vector3 } from "three";
import { noise, tint } from "../paint.ts";
import type { Steps } from "../slices.ts";
import { UP } from "./light.ts";
import { facets, times } from "./models.ts";
import type { Scenery } from "./scenery.ts";

const BEVEL = 0.1;
const JOINT = 0.04;
/** The near wall leans outwards this far for each cell of height, which matches the lowest line of sight. */
const NEAR_LEAN = 0.68;

/** A course is one layer of stones, beams or blocks around the field. */
export interface Course {
  readonly bottom: number;
  readonly top: number;
  /** The distance from the floor's edge to the inner face. */
  readonly out?: number;
  readonly thickness: number;
  readonly stoneLength: number;
  /** A stone may be this much lower than `top`. */
  readonly unevenness: number;
  readonly glow?: number;
  /** `random` is a random number from 0 to 1 for this stone, and `index` counts the stones along the side. */
  colourAt(at: Vector3, random: number, index: number): Color;
}

/** Builds a block with bevelled upper edges. It is centred on x, and extends from the origin along y and z. */
function block(length: number, height: number, thickness: number, hasCutCorners: boolean): BufferGeometry {
  const ring = (inset: number, y: number): number[][] => {
    const x = length / 2 - inset;
    const cut = hasCutCorners ? BEVEL - 0.6 * inset : 0;
    const near = thickness - inset;
    const far = inset;
    return [
      [cut - x, near],
      [x - cut, near],
      [x, near - cut],
      [x, far + cut],
      [x - cut, far],
      [cut - x, far],
      [-x, far + cut],
      [-x, near - cut],
    ]
      .filter((_, index) => hasCutCorners || index % 2 === 0)
      .map(([across = 0, z = 0]) => [across, y, z]);
  };
  const count = hasCutCorners ? 8 : 4;
  const rings = [ring(0, 0), ring(0, height - BEVEL), ring(BEVEL, height)];
  const corner = (level: number, index: number): number[] => rings[level]?.[index % count] ?? [];
  const sides = [0, 1].flatMap((level) =>
    times(count, (at) => [
      corner(level, at),
      corner(level, at + 1),
      corner(level + 1, at + 1),
      corner(level, at),
      corner(level + 1, at + 1),
      corner(level + 1, at),
    ]),
  );
  const top = times(count - 2, (at) => [corner(2, 0), corner(2, at + 1), corner(2, at + 2)]);
  return facets([...sides, ...top].flat(2), "#fff");
}

/** Slopes a stone's inner face, so that the camera can see the edge of the floor over it. */
function leanAway(stone: BufferGeometry): void {
  const points = stone.getAttribute("position");
  for (let index = 0; index < points.count; index++) {
    points.setZ(index, Math.max(points.getZ(index), NEAR_LEAN * points.getY(index)));
  }
}

/** Lays the stones along one side and over one corner. The next side covers the other corner. */
function* row(scenery: Scenery, course: Course, side: number): Steps {
  const { width, height } = scenery.field;
  const { bottom, top, thickness, out = 0, glow = 0 } = course;
  const [along, across] = side % 2 ? [height, width] : [width, height];
  const span = along + 2 * out + thickness;
  const count = Math.round(span / course.stoneLength / (scenery.isRich || top > 0.2 ? 1 : 1.5));
  const seed = side + course.stoneLength;
  const turn = (side * Math.PI) / 2;
  const jointAt = (index: number): number =>
    ((index + (index % count === 0 ? 0 : 4 * course.unevenness * (noise(index, seed) - 0.5))) * span) / count;
  for (let index = 0; index < count; index++) {
    const rise = top - bottom - course.unevenness * noise(index, seed + 10);
    const from = jointAt(index);
    const to = jointAt(index + 1);
    const stone = block(to - from - JOINT, rise, thickness, scenery.isRich).translate(
      0,
      bottom,
      out + 0.05 * noise(index, seed + 40),
    );
    if (side === 0) leanAway(stone);
    const at = new Vector3((from + to - along) / 2 - out, 0, across / 2).applyAxisAngle(UP, turn);
    // A stone is dark in the joints and pale along the top, so that each one stands out.
    tint(stone, (point) => {
      const wear = (0.62 + (0.42 * (point.y - bottom)) / rise) * (point.y > bottom + rise - 0.01 ? 1 : 0.74);
      return course.colourAt(point.add(at), noise(index, seed + 20), index).multiplyScalar(wear);
    });
    scenery.put(stone, { at, turn, glow });
    yield;
  }
}

/** Builds the field's border. The first course is the top one. */
export function* layMasonry(scenery: Scenery, courses: readonly Course[]): Steps {
  for (const side of [0, 1, 2, 3]) {
    // The lower courses of the far side are visible only from behind, so plain detail leaves them out.
    for (const course of side === 2 && !scenery.isRich ? courses.slice(0, 1) : courses)
      yield* row(scenery, course, side);
  }
}
