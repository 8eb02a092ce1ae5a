import { type BufferGeometry, SphereGeometry } from "three";
import { patches, rgb } from "../../paint.ts";
import {
  ball,
  box,
  bright,
  model,
  pair,
  part,
  post,
  rock,
  darkAtBase,
  times,
  lathe,
} from "../../terrain/models.ts";
import { MOSS_GREEN } from "./surfaces.ts";

export const SLAB = "#8d8b98";
export const TIMBER = "#4a3228";
export const FLAME = "#ffab40";

export function mossyRock(detail: number): BufferGeometry {
  return rock(detail, (at) =>
    darkAtBase(SLAB, 0.5)(at).lerp(rgb(MOSS_GREEN), 0.6 * patches(4 * at.x, 4 * at.z) ** 2),
  );
}

export function mushroom(colour: string, sides: number): BufferGeometry {
  const cap = part(
    new SphereGeometry(0.55, sides, sides / 3, 0, 2 * Math.PI, 0, Math.PI / 2),
    darkAtBase(bright(colour, 1.7), 0.7),
  );
  const spots = times(sides - 2, (spot) =>
    post(0.09, 0, 0.02, 5, bright("#fff8e8", 1.4))
      .translate(0, 0.55, 0)
      .rotateZ(0.25 + spot / sides)
      .rotateY(spot * 2.4),
  );
  return model(
    model(cap, spots).scale(1, 0.75, 1).rotateX(-0.25).translate(0, 0.65, 0),
    post(0.22, 0.14, 0.7, 6, bright("#fff0d0", 1.4)),
  );
}

/** Builds a lantern's frame around the origin, on a stone post that reaches `depth` down. */
export function lantern(depth: number): BufferGeometry {
  return model(
    box(0.95, depth - 0.55, 0.95, SLAB).translate(0, -depth, 0),
    box(1.08, 0.16, 1.08, "#6a6870").translate(0, -0.55, 0),
    box(0.62, 0.1, 0.62, TIMBER).translate(0, -0.39, 0),
    box(0.1, 0.12, 0.1, FLAME).translate(0, 0.54, 0),
    post(0.44, 0, 0.26, 4, "#a8502c").translate(0, 0.31, 0),
    times(4, (bar) =>
      box(0.07, 0.62, 0.07, TIMBER)
        .translate(0.25, -0.31, 0.25)
        .rotateY((bar * Math.PI) / 2),
    ),
  );
}

export function lanternGlass(): BufferGeometry {
  return box(0.48, 0.6, 0.48, ({ y }) => bright(FLAME, 2.18 - 1.6 * y)).translate(0, -0.3, 0);
}

export function hedgehog(): BufferGeometry {
  const spine = (index: number): BufferGeometry =>
    post(0.09, 0, 0.3, 3, darkAtBase("#d8b890", 0.4, 0.3))
      .translate(0, 0.3, 0)
      .rotateZ(1.45 * Math.sqrt(index / 44))
      .rotateY(index * 2.4);
  return model(
    model(ball(0.36, 7, "#6a4c38"), times(44, spine))
      .rotateZ(0.35)
      .scale(1.2, 1, 1)
      .translate(0, 0.2, 0),
    post(0.2, 0.03, 0.42, 6, bright("#f0d0a8", 1.3)).rotateZ(-1.6).translate(0.3, 0.22, 0),
    ball(0.055, 4, "#181010").translate(0.74, 0.22, 0),
    pair((side) => ball(0.035, 4, "#181010").translate(0.52, 0.32, 0.08 * side)),
  );
}

/** The garden's monument is a stone bowl that holds a glowing globe. */
export function monument(colour: string): BufferGeometry {
  return model(
    lathe(
      [
        [0.44, 0],
        [0.4, 0.1],
        [0.17, 0.2],
        [0.13, 0.42],
        [0.4, 0.6],
        [0.42, 0.68],
        [0, 0.62],
      ],
      10,
      "#bcb8b4",
    ),
    ball(0.27, 10, bright(colour, 1.7)).translate(0, 0.86, 0),
  );
}
