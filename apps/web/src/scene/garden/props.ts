import {
  BoxGeometry,
  BufferGeometry,
  type Color,
  ConeGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { GARDEN } from "../../ui/palette.ts";
import { merge, noise, patches, rgb, tint } from "../paint.ts";
import { SLAB_HEIGHT } from "./masonry.ts";

/** Props stand on the origin and, but for the lantern, are about one unit tall. */
function assemble(parts: BufferGeometry[]): BufferGeometry {
  return merge(parts.map((part) => (part.index ? part.toNonIndexed() : part).deleteAttribute("uv")));
}

/** Darker towards the ground, which stands in for the shade of its neighbours. */
function rooted(colour: Color, floor = 0.4): (at: Vector3) => Color {
  return ({ y }) => colour.clone().multiplyScalar(floor + (1.15 - floor) * y);
}

/** Flat triangles, all wound to face upwards. */
function leaves(corners: number[]): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** A pointed leaf along x, folded down from its midrib. */
function leaf(length: number, width: number): BufferGeometry {
  const [waist, fold] = [0.5 * length, -0.35 * width];
  return leaves([0, 0, 0, waist, fold, width, length, 0, 0, 0, 0, 0, length, 0, 0, waist, fold, -width]);
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Its blades face the camera, so it must be turned only a little. */
export function tuft(colour: string): BufferGeometry {
  const blades = times(5, (blade) => {
    const [x, z] = [0.1 * (blade - 2), 0.3 * noise(blade, 1)];
    const height = 1 - 0.16 * Math.abs(blade - 2) - 0.2 * noise(blade, 2);
    return [x - 0.075, 0, z, x + 0.075, 0, z, 2.6 * x + 0.1, height, z - 0.4];
  });
  const geometry = leaves(blades.flat());
  const normals = geometry.getAttribute("normal");
  for (let index = 0; index < normals.count; index++) normals.setXYZ(index, 0, 1, 0);
  return tint(geometry, rooted(rgb(colour), 0.5));
}

export function flower(colour: string): BufferGeometry {
  const petals = times(6, (petal) =>
    tint(
      leaf(0.32, 0.11)
        .rotateZ(0.25)
        .rotateY((petal * Math.PI) / 3),
      rgb(colour).multiplyScalar(1.35),
    ),
  );
  const heart = tint(
    new ConeGeometry(0.09, 0.06, 5, 1, true).translate(0, 0.06, 0),
    rgb("#ffb020").multiplyScalar(1.6),
  );
  const stalk = tint(leaves([-0.03, 0, 0, 0.03, 0, 0, 0, 0.9, 0]), rgb(GARDEN.grass[0]));
  return assemble([
    assemble([...petals, heart])
      .rotateX(0.35)
      .translate(0, 0.9, 0),
    stalk,
  ]);
}

export function fern(colour: string): BufferGeometry {
  const fronds = times(11, (frond) =>
    leaf(1.25 - 0.04 * frond, 0.22)
      .rotateZ(0.35 + 0.07 * frond)
      .rotateY(frond * 2.4),
  );
  return tint(assemble(fronds), rooted(rgb(colour), 0.6));
}

/** A dark core, shingled with leaves. */
export function bush(colour: string, leafCount: number): BufferGeometry {
  const core = tint(
    new SphereGeometry(0.7, 7, 3, 0, 2 * Math.PI, 0, 2).translate(0, 0.25, 0),
    rooted(rgb(colour).multiplyScalar(0.55)),
  );
  const size = 4.2 / Math.sqrt(leafCount);
  const shingles = times(leafCount, (index) => {
    const rise = Math.asin((index + 0.5) / leafCount);
    const shingle = leaf(size, 0.36 * size)
      .translate(-0.4 * size, 0, 0)
      .rotateY(noise(index, 3) - 0.5)
      .rotateZ(0.4);
    shingle
      .translate(0, 0.74, 0)
      .rotateZ(rise - Math.PI / 2)
      .rotateY(index * 2.4)
      .translate(0, 0.25, 0);
    return tint(shingle, rooted(rgb(colour).multiplyScalar(0.85 + 0.4 * noise(index, 4)), 0.5));
  });
  return assemble([core, ...shingles]);
}

export function rock(detail: number): BufferGeometry {
  const geometry = new IcosahedronGeometry(0.8, detail);
  const positions = geometry.getAttribute("position");
  const at = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    at.fromBufferAttribute(positions, index);
    at.multiplyScalar(0.8 + 0.4 * patches(3 * at.x + 2 * at.y, 4 * at.z));
    positions.setXYZ(index, 1.2 * at.x, Math.min(0.85, 0.25 + 0.8 * at.y), at.z);
  }
  geometry.computeVertexNormals();
  return tint(geometry, (place) =>
    rooted(rgb(GARDEN.slab), 0.5)(place).lerp(rgb(GARDEN.moss), 0.6 * patches(4 * place.x, 4 * place.z) ** 2),
  );
}

export function mushroom(colour: string, sides: number): BufferGeometry {
  const cap = new SphereGeometry(0.55, sides, sides / 3, 0, 2 * Math.PI, 0, Math.PI / 2);
  const spots = times(sides - 2, (spot) =>
    tint(
      new ConeGeometry(0.09, 0.02, 5, 1, true)
        .translate(0, 0.56, 0)
        .rotateZ(0.25 + spot / sides)
        .rotateY(spot * 2.4),
      rgb("#fff8e8").multiplyScalar(1.4),
    ),
  );
  const top = assemble([tint(cap, rooted(rgb(colour).multiplyScalar(1.7), 0.7)), ...spots]);
  const stalk = new CylinderGeometry(0.14, 0.22, 0.7, 6, 1, true).translate(0, 0.35, 0);
  return assemble([
    top.scale(1, 0.75, 1).rotateX(-0.25).translate(0, 0.65, 0),
    tint(stalk, rgb("#fff0d0").multiplyScalar(1.4)),
  ]);
}

/** A stone post and the frame of a lantern, about its flame. */
export function lantern(): BufferGeometry {
  const box = (side: number, height: number, y: number, colour: string): BufferGeometry =>
    tint(new BoxGeometry(side, height, side).translate(0, y, 0), rgb(colour));
  const bars = times(4, (bar) =>
    box(0.07, 0.62, 0, GARDEN.timber)
      .translate(0.25, 0, 0.25)
      .rotateY((bar * Math.PI) / 2),
  );
  const roof = new ConeGeometry(0.44, 0.26, 4)
    .rotateY(Math.PI / 4)
    .translate(0, 0.44, 0)
    .toNonIndexed();
  roof.computeVertexNormals();
  const post = SLAB_HEIGHT + 0.4;
  return assemble([
    box(0.95, post, -0.55 - post / 2, GARDEN.slab),
    box(1.08, 0.16, -0.47, "#6a6870"),
    box(0.62, 0.1, -0.34, GARDEN.timber),
    box(0.1, 0.12, 0.6, GARDEN.flame),
    tint(roof, rgb("#a8502c")),
    ...bars,
  ]);
}

export function lanternGlass(): BufferGeometry {
  const glass = new BoxGeometry(0.48, 0.6, 0.48).toNonIndexed();
  return tint(glass, ({ y }) => rgb(GARDEN.flame).multiplyScalar(1.7 - 1.6 * y));
}
