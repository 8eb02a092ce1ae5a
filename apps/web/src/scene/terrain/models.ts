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

// The parts from which scenery is made. Each stands on the origin, and is unindexed and coloured.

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

/** One for the left and one for the right. */
export const pair = <T>(make: (side: number) => T): T[] => [make(-1), make(1)];

/** Darker towards the ground, which stands in for the shade of its neighbours. */
export function rooted(colour: string | Color, floor = 0.4, height = 1): (at: Vector3) => Color {
  const full = typeof colour === "string" ? rgb(colour) : colour;
  return ({ y }) => full.clone().multiplyScalar(floor + ((1.15 - floor) * y) / height);
}

export function bright(colour: string, times: number): Color {
  return rgb(colour).multiplyScalar(times);
}

export function box(width: number, height: number, depth: number, paint: Paint): BufferGeometry {
  return part(new BoxGeometry(width, height, depth).translate(0, height / 2, 0), paint);
}

/** A post or a cone. With four sides or fewer it is faceted, and has a face to the front. */
export function post(foot: number, top: number, height: number, sides: number, paint: Paint): BufferGeometry {
  const shape = new CylinderGeometry(top, foot, height, sides, 1, top === 0).translate(0, height / 2, 0);
  return part(shape.rotateY(Math.PI / sides), paint, sides <= 4);
}

/** About the origin, not on it. */
export function ball(radius: number, sides: number, paint: Paint): BufferGeometry {
  return part(new SphereGeometry(radius, sides, Math.ceil(0.6 * sides)), paint);
}

/** Turned on a lathe, from the foot up. */
export function turned(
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

/** Flat triangles, all wound to face upwards. */
export function facets(corners: number[], paint: Paint): BufferGeometry {
  return part(
    new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3)),
    paint,
    true,
  );
}

/** A pointed leaf along x, folded down from its midrib. */
export function leaf(length: number, width: number, paint: Paint): BufferGeometry {
  const [waist, fold] = [0.5 * length, -0.35 * width];
  return facets(
    [0, 0, 0, waist, fold, width, length, 0, 0, 0, 0, 0, length, 0, 0, waist, fold, -width],
    paint,
  );
}

/** A boulder of about one unit. */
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
