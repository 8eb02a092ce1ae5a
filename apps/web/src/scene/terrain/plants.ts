import { type BufferGeometry, SphereGeometry } from "three";
import { noise, patches, rgb, tint } from "../paint.ts";
import { ball, bright, facets, leaf, model, part, post, darkAtBase, times } from "./models.ts";

// Several places share these plants and animals. Each is about one unit tall.

/** The blades of a tuft face the camera, so a tuft may be turned only slightly. */
export function tuft(colour: string, blades = 5): BufferGeometry {
  const corners = times(blades, (blade) => {
    const aside = blade - (blades - 1) / 2;
    const x = 0.1 * aside;
    const z = 0.3 * noise(blade, 1);
    const height = 1 - 0.16 * Math.abs(aside) - 0.2 * noise(blade, 2);
    return [x - 0.075, 0, z, x + 0.075, 0, z, 2.6 * x + 0.1, height, z - 0.4];
  });
  const geometry = facets(corners.flat(), darkAtBase(colour, 0.62));
  const normals = geometry.getAttribute("normal");
  for (let index = 0; index < normals.count; index++) normals.setXYZ(index, 0, 1, 0);
  return geometry;
}

export function flower(colour: string, heart = "#ffb020", petals = 6): BufferGeometry {
  const bloom = model(
    times(petals, (petal) =>
      leaf(0.32, 0.11, bright(colour, 1.2))
        .rotateZ(0.25)
        .rotateY((2 * petal * Math.PI) / petals),
    ),
    post(0.02 + petals / 85, 0, 0.06, 5, bright(heart, 1.4)).translate(0, 0.05, 0),
  );
  return model(
    bloom.rotateX(0.35).translate(0, 0.9, 0),
    facets([-0.03, 0, 0, 0.03, 0, 0, 0, 0.9, 0], "#5fc050"),
  );
}

export function fern(colour: string): BufferGeometry {
  const fronds = times(11, (frond) =>
    leaf(1.25 - 0.04 * frond, 0.22, colour)
      .rotateZ(0.35 + 0.07 * frond)
      .rotateY(frond * 2.4),
  );
  return tint(model(fronds), darkAtBase(colour, 0.6));
}

/** A bush is a dark core covered with leaves. Some of the leaves have the colour `fleck`. */
export function bush(colour: string, leafCount: number, fleck = colour): BufferGeometry {
  const core = part(
    new SphereGeometry(0.7, 7, 3, 0, 2 * Math.PI, 0, 2).translate(0, 0.25, 0),
    darkAtBase(bright(colour, 0.6)),
  );
  const size = 4.2 / Math.sqrt(leafCount);
  const shingles = times(leafCount, (index) => {
    const rise = Math.asin((index + 0.5) / leafCount);
    const shingle = leaf(size, 0.36 * size, colour)
      .translate(-0.4 * size, 0, 0)
      .rotateY(noise(index, 3) - 0.5)
      .rotateZ(0.4)
      .translate(0, 0.74, 0)
      .rotateZ(rise - Math.PI / 2)
      .rotateY(index * 2.4)
      .translate(0, 0.25, 0);
    const shade = rgb(noise(index, 5) < 0.3 ? fleck : colour).multiplyScalar(0.85 + 0.3 * noise(index, 4));
    return tint(shingle, darkAtBase(shade, 0.55));
  });
  return model(core, shingles);
}

/** Builds a bush without leaves, which needs far fewer triangles. */
export function puff(colour: string, fleck = colour): BufferGeometry {
  const dome = new SphereGeometry(0.85, 7, 3, 0, 2 * Math.PI, 0, 2).translate(0, 0.22, 0);
  return part(dome, (at) => darkAtBase(rgb(colour).lerp(rgb(fleck), patches(9 * at.x, 9 * at.z)), 0.62)(at));
}

export function reeds(): BufferGeometry {
  const stalk = (index: number): BufferGeometry =>
    model(post(0.025, 0.015, 1, 3, "#7cae48"), post(0.06, 0.05, 0.28, 4, "#7a4a28").translate(0, 0.95, 0))
      .rotateZ(0.2 * (index - 1))
      .translate(0.15 * (1 - index), 0, 0.1 * index);
  return model(tuft("#6fb848", 7), times(3, stalk));
}

/** Builds a butterfly or a moth that faces along x. */
export function butterfly(colour: string): BufferGeometry {
  const half = (side: number): number[] =>
    [
      [0.05, 0, 0.5, 0.75, -0.05, 0.85],
      [0, 0, -0.1, 0.62, -0.5, 0.4],
    ].flatMap(([ax = 0, az = 0, bx = 0, bz = 0, cx = 0, cz = 0]) =>
      side > 0 ? [ax, 0, az, cx, 0, cz, bx, 0, bz] : [ax, 0, az, bx, 0, -bz, cx, 0, -cz],
    );
  const wings = facets([...half(1), ...half(-1)], ({ z }) => bright(colour, 0.7 + 0.6 * Math.abs(z)));
  return model(wings, ball(0.07, 4, "#30241c").scale(4, 1, 1));
}

/** Builds a flying bird that faces along x. */
export function bird(colour: string, tips: string): BufferGeometry {
  const wing = (side: number): BufferGeometry =>
    tint(leaf(1, 0.2, colour).rotateY(side * 1.75), ({ z }) => rgb(Math.abs(z) > 0.8 ? tips : colour));
  return model(
    wing(1),
    wing(-1),
    ball(0.11, 5, colour).scale(3.4, 1, 1),
    leaf(0.45, 0.14, tips).rotateY(Math.PI).translate(-0.2, 0, 0),
  );
}
