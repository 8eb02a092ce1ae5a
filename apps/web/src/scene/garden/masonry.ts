import type { Field } from "@zmeika/rules";
import { type BufferGeometry, ExtrudeGeometry, Shape } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { merge, noise, patches, rgb, tint } from "../paint.ts";

/** How far the floor is raised above the lawn, in cells. */
export const SLAB_HEIGHT = 1.3;
const BEVEL = 0.1;
const JOINT = 0.04;
/** How far the near wall leans away for each cell of height: as far as the lowest line of sight does. */
const NEAR_LEAN = 0.68;

/** One layer of stones round the field. */
interface Course {
  readonly bottom: number;
  readonly top: number;
  readonly thickness: number;
  readonly stoneLength: number;
  /** How much lower than `top` a stone may be. */
  readonly unevenness: number;
  readonly colour: string;
}

const COURSES: readonly Course[] = [
  { bottom: -0.1, top: 0.34, thickness: 0.66, stoneLength: 1.15, unevenness: 0.11, colour: GARDEN.stone },
  { bottom: -0.7, top: -0.08, thickness: 0.74, stoneLength: 1.7, unevenness: 0, colour: GARDEN.slab },
  { bottom: -SLAB_HEIGHT, top: -0.68, thickness: 0.86, stoneLength: 2.3, unevenness: 0, colour: GARDEN.slab },
];

/** A block with chamfered edges, from the origin along x, up y and out along z. */
function block(length: number, height: number, thickness: number): BufferGeometry {
  const face = new Shape()
    .moveTo(BEVEL, BEVEL)
    .lineTo(length - BEVEL, BEVEL)
    .lineTo(length - BEVEL, height - BEVEL)
    .lineTo(BEVEL, height - BEVEL);
  const bevel = { bevelSize: BEVEL, bevelThickness: BEVEL, bevelSegments: 1 };
  return new ExtrudeGeometry(face, { depth: thickness - 2 * BEVEL, ...bevel }).translate(0, 0, BEVEL);
}

/** Slopes a stone's inner face, so that the camera sees over it to the very edge of the floor. */
function leanAway(stone: BufferGeometry): void {
  const points = stone.getAttribute("position");
  for (let index = 0; index < points.count; index++) {
    points.setZ(index, Math.max(points.getZ(index), NEAR_LEAN * points.getY(index)));
  }
}

/** The stones along one side and over one of its corners; the next side covers the other. */
function row(course: Course, side: number, cells: number): BufferGeometry[] {
  const span = cells + course.thickness;
  const count = Math.round(span / course.stoneLength);
  const seed = side + course.stoneLength;
  const jointAt = (index: number): number =>
    ((index + (index % count === 0 ? 0 : 0.5 * (noise(index, seed) - 0.5))) * span) / count;
  return Array.from({ length: count }, (_, index) => {
    const height = course.top - course.bottom - course.unevenness * noise(index, seed + 10);
    const stone = block(jointAt(index + 1) - jointAt(index) - JOINT, height, course.thickness);
    const colour = rgb(course.colour)
      .lerp(rgb(GARDEN.timber), 0.2 * noise(index, seed + 20))
      .multiplyScalar(0.72 + 0.33 * noise(index, seed + 30));
    stone.translate(jointAt(index) - cells / 2, course.bottom, 0.06 * noise(index, seed + 40));
    if (side === 0) leanAway(stone);
    return tint(stone, ({ x, y, z }) => {
      const mossiness = Math.max(0, 2 * patches(x + 5 * side, 3 * (y + z)) - 1.1);
      // Dark in the joints and pale along the top, so that each stone stands out.
      const wear = 0.55 + (0.5 * (y - course.bottom)) / height;
      return colour
        .clone()
        .lerp(rgb(GARDEN.moss), 0.7 * mossiness)
        .multiplyScalar(wear * (y > course.bottom + height - 0.01 ? 1 : 0.62));
    });
  });
}

/** The wall and the slab's sides in one piece, centred on the origin. */
export function masonryGeometry({ width, height }: Field): BufferGeometry {
  const stones = [0, 1, 2, 3].flatMap((side) => {
    const [along, across] = side % 2 ? [height, width] : [width, height];
    // Below the wall, the far side is never seen.
    const courses = side === 2 ? COURSES.slice(0, 1) : COURSES;
    return courses
      .flatMap((course) => row(course, side, along))
      .map((stone) => stone.translate(0, 0, across / 2).rotateY((side * Math.PI) / 2));
  });
  return merge(stones);
}
