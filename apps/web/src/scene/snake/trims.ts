import type { HeadShape } from "@zmeika/client";
import {
  type BufferGeometry,
  CatmullRomCurve3,
  type Color,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector3,
} from "three";
import { GOLD } from "../../ui/palette.ts";
import { rgb, tint } from "../paint.ts";
import { times } from "../terrain/models.ts";
import { EYE } from "./head-shapes.ts";
import { shadesOf } from "./skin.ts";

type Trim = (shades: ReturnType<typeof shadesOf>, sides: number) => BufferGeometry[];

const IVORY = rgb("#fff2d0");
const PINK = rgb("#ff9cb8");

const bothSides = (make: (side: number) => BufferGeometry[]): BufferGeometry[] => [...make(-1), ...make(1)];

function blob(x: number, y: number, z: number, sides: number, colour: Color): BufferGeometry {
  return tint(new SphereGeometry(1, sides + 2, Math.ceil(0.6 * sides)).scale(x, y, z), colour);
}

/** A spike stands on the origin. */
function spike(radius: number, height: number, sides: number, colour: Color): BufferGeometry {
  return tint(new ConeGeometry(radius, height, sides).translate(0, height / 2, 0), colour);
}

/** Builds a tube through the points that narrows to a tip. */
function horn(
  points: readonly (readonly [number, number, number])[],
  radius: number,
  sides: number,
  colour: Color,
): BufferGeometry {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const rings = 6;
  curve.arcLengthDivisions = 2 * rings;
  const geometry = new TubeGeometry(curve, rings, radius, sides);
  const positions = geometry.getAttribute("position");
  const at = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    const share = Math.floor(index / (sides + 1)) / rings;
    at.fromBufferAttribute(positions, index).lerp(curve.getPointAt(share), share ** 2);
    positions.setXYZ(index, at.x, at.y, at.z);
  }
  return tint(geometry, colour);
}

/** Each shape of head adds these parts to the skull. They are all visible from above, and stay behind the snout. */
const TRIMS: Readonly<Record<HeadShape, Trim>> = {
  round: () => [],
  cobra: ({ base, dark, pale }, sides) => [
    blob(0.44, 0.08, 0.7, sides + 2, dark).translate(-0.46, 0.5, 0),
    blob(0.38, 0.13, 0.62, sides + 2, base).translate(-0.46, 0.54, 0),
    ...bothSides((side) =>
      times(2, (rib) =>
        blob(0.055, 0.06, 0.3, 4, rib ? dark : pale)
          .rotateY(-0.6 * side)
          .translate(-0.52 - 0.15 * rib, 0.615, 0.27 * side),
      ),
    ),
  ],
  dragon: ({ pale }, sides) => [
    ...bothSides((side) => [
      horn(
        [
          [-0.15, 0.6, 0.24 * side],
          [-0.45, 0.85, 0.4 * side],
          [-0.88, 0.9, 0.42 * side],
        ],
        0.1,
        sides / 2 + 1,
        IVORY,
      ),
      ...times(3, (fin) =>
        spike(0.12, 0.42, 4, pale)
          .scale(1, 1, 0.3)
          .rotateX(1.45 * side)
          .rotateY(-side * (0.2 + 0.45 * fin))
          .translate(-0.1 - 0.1 * fin, 0.42, 0.36 * side),
      ),
    ]),
    ...times(3, (fin) =>
      spike(0.13, 0.3, 4, IVORY)
        .scale(1, 1, 0.6)
        .rotateZ(0.5)
        .translate(-0.15 - 0.22 * fin, 0.6 - 0.03 * fin, 0),
    ),
  ],
  horns: (_, sides) =>
    bothSides((side) => [
      horn(
        [
          [-0.2, 0.55, 0.28 * side],
          [-0.25, 0.72, 0.62 * side],
          [0.18, 0.92, 0.68 * side],
        ],
        0.135,
        sides / 2 + 2,
        IVORY,
      ),
    ]),
  cat: ({ base, dark }) => [
    blob(0.07, 0.06, 0.1, 4, PINK).translate(0.6, 0.45, 0),
    ...bothSides((side) => [
      ...[
        spike(0.25, 0.52, 6, base).scale(0.45, 1, 1),
        spike(0.16, 0.38, 5, PINK).scale(0.45, 1, 1).translate(0.06, 0.02, 0),
      ].map((part) =>
        part
          .rotateZ(0.85)
          .rotateX(0.6 * side)
          .translate(-0.2, 0.55, 0.28 * side),
      ),
      ...times(3, (hair) =>
        spike(0.022, 0.5, 3, hair === 1 ? dark : IVORY)
          .rotateX(1.5 * side)
          .rotateY(0.4 * (hair - 1))
          .translate(0.46, 0.44, 0.2 * side),
      ),
    ]),
  ],
  unicorn: (_, sides) => [
    tint(new ConeGeometry(0.11, 0.7, sides, 6), ({ y }) => (Math.sin(27 * y) > 0 ? rgb(GOLD) : IVORY))
      .translate(0, 0.35, 0)
      .rotateZ(-0.75)
      .translate(0.25, 0.58, 0),
    ...["#ff80c0", "#ffc848", "#78e878", "#60c8ff", "#b088ff"].map((colour, lock) =>
      blob(0.15, 0.14, 0.2, sides / 2 + 1, rgb(colour)).translate(
        -0.1 - 0.17 * lock,
        0.7 - 0.015 * lock,
        lock % 2 ? 0.05 : -0.05,
      ),
    ),
  ],
  wizard: (_, sides) =>
    [
      tint(new CylinderGeometry(0.42, 0.44, 0.04, sides + 4), rgb("#6848d8")),
      tint(new CylinderGeometry(0.25, 0.28, 0.1, sides + 2), rgb(GOLD)).translate(0, 0.06, 0),
      horn(
        [
          [0, 0.08, 0],
          [-0.04, 0.4, 0],
          [-0.3, 0.68, 0.08],
        ],
        0.25,
        sides,
        rgb("#8060f0"),
      ),
      blob(0.08, 0.08, 0.08, 4, rgb(GOLD)).translate(-0.3, 0.68, 0.08),
    ].map((part) => part.rotateZ(0.4).translate(-0.4, 0.68, 0)),
  pilot: (_, sides) => [
    blob(0.4, 0.27, 0.5, sides + 2, rgb("#a86834")).translate(-0.2, 0.47, 0),
    ...bothSides((side) => [
      tint(new TorusGeometry(0.2, 0.055, 5, sides + 2), rgb(GOLD))
        .rotateX(Math.PI / 2)
        .rotateZ(-0.3)
        .translate(EYE.x, EYE.y + 0.07, side * EYE.z),
      blob(0.34, 0.04, 0.11, 4, IVORY)
        .translate(-0.3, 0, 0)
        .rotateY(0.6 * side)
        .translate(-0.55, 0.66, 0.12 * side),
    ]),
  ],
  flower: (_, sides) =>
    times(9, (petal) =>
      blob(0.27, 0.05, 0.15, sides / 2 + 1, petal % 2 ? rgb("#fff") : rgb("#ffe060"))
        .translate(0.56, 0, 0)
        .rotateZ(0.18)
        .rotateY(Math.PI * (0.42 + 0.145 * petal))
        .translate(-0.08, 0.55 + 0.03 * (petal % 2), 0),
    ),
};

export function trimGeometries(head: HeadShape, seat: number, sides: number): BufferGeometry[] {
  return TRIMS[head](shadesOf(seat), sides);
}
