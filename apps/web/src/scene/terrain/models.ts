import {
  BoxGeometry,
  BufferGeometry,
  type Color,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  LatheGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import { merge, patches, rgb, tint } from "../paint.ts";

// Scenery is built from these parts. Each part stands on the origin, has vertex colours and has no index.

export type Paint = string | Color | ((at: Vector3) => Color);

export function part(shape: BufferGeometry, paint: Paint, isFaceted = false): BufferGeometry {
  const geometry = (shape.index ? shape.toNonIndexed() : shape).deleteAttribute("uv");
  if (isFaceted) geometry.computeVertexNormals();
  return tint(geometry, typeof paint === "string" ? rgb(paint) : paint);
}

export function model(...parts: (BufferGeometry | BufferGeometry[])[]): BufferGeometry {
  return merge(parts.flat());
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Makes one item for the left side and one for the right. */
export const pair = <T>(make: (side: number) => T): T[] => [make(-1), make(1)];

/** Returns a paint that is darker towards the ground, to imitate the shade of neighbouring objects. */
export function darkAtBase(colour: string | Color, floor = 0.4, height = 1): (at: Vector3) => Color {
  const full = typeof colour === "string" ? rgb(colour) : colour;
  return ({ y }) => full.clone().multiplyScalar(floor + ((1.15 - floor) * y) / height);
}

export function bright(colour: string, times: number): Color {
  return rgb(colour).multiplyScalar(times);
}

export function box(width: number, height: number, depth: number, paint: Paint): BufferGeometry {
  return part(new BoxGeometry(width, height, depth).translate(0, height / 2, 0), paint);
}

/** Builds a post or a cone. With four sides or fewer, it has flat faces, and one of them is at the front. */
export function post(foot: number, top: number, height: number, sides: number, paint: Paint): BufferGeometry {
  const shape = new CylinderGeometry(top, foot, height, sides, 1, top === 0).translate(0, height / 2, 0);
  return part(shape.rotateY(Math.PI / sides), paint, sides <= 4);
}

/** Unlike the other parts, a ball is centred on the origin. */
export function ball(radius: number, sides: number, paint: Paint): BufferGeometry {
  return part(new SphereGeometry(radius, sides, Math.ceil(0.6 * sides)), paint);
}

/** Builds a shape by rotating an outline around the vertical axis. The outline starts at the bottom. */
export function lathe(
  outline: readonly (readonly [radius: number, height: number])[],
  sides: number,
  paint: Paint,
): BufferGeometry {
  return part(
    new LatheGeometry(
      outline.map(([radius, height]) => new Vector2(radius, height)),
      sides,
    ),
    paint,
  );
}

/** Builds flat triangles. Their corners must be ordered so that they face upwards. */
export function facets(corners: number[], paint: Paint): BufferGeometry {
  return part(
    new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3)),
    paint,
    true,
  );
}

/** Builds a pointed leaf along x, folded down on both sides of its middle. */
export function leaf(length: number, width: number, paint: Paint): BufferGeometry {
  const waist = 0.5 * length;
  const fold = -0.35 * width;
  return facets(
    [0, 0, 0, waist, fold, width, length, 0, 0, 0, 0, 0, length, 0, 0, waist, fold, -width],
    paint,
  );
}

/** Builds a boulder about one unit in size. */
export function rock(detail: number, paint: Paint): BufferGeometry {
  const geometry = new IcosahedronGeometry(0.8, detail);
  const positions = geometry.getAttribute("position");
  const at = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    at.fromBufferAttribute(positions, index);
    at.multiplyScalar(0.8 + 0.4 * patches(3 * at.x + 2 * at.y, 4 * at.z));
    positions.setXYZ(index, 1.2 * at.x, Math.min(0.85, 0.25 + 0.8 * at.y), at.z);
  }
  return part(geometry, paint, true);
}
