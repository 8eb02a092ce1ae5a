import {
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  MathUtils,
  SphereGeometry,
  Vector3,
} from "three";
import { GOLD } from "../../ui/palette.ts";
import { merge, rgb, tint } from "../paint.ts";
import { shadesOf, SKIN_CELLS } from "./skin.ts";

/** Every shape faces right, with its origin in the middle of the cell. */
const SKULL = { length: 0.6, height: 0.3, width: 0.52, forward: 0.04, lift: 0.38 };
/** The eyes are high on the skull, so that they can be seen from straight above. */
export const EYE = { x: 0.14, y: 0.62, z: 0.25, radius: 0.18 };

function ball(radius: number, sides: number): BufferGeometry {
  return new SphereGeometry(radius, sides + 1, Math.ceil(sides * 0.65));
}

/** The skull is a sphere stretched into a wedge. It is wide at the cheeks, and narrow and low at the snout. */
export function skullGeometry(sides: number): BufferGeometry {
  // The skull's seam is underneath, like the body's, so that both can use the same skin.
  const geometry = new SphereGeometry(1, 2 * sides, sides + 2).rotateZ(Math.PI / 2);
  const positions = geometry.getAttribute("position");
  const normals = geometry.getAttribute("normal");
  const uvs = geometry.getAttribute("uv");
  const at = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    const { x, y, z } = at.fromBufferAttribute(positions, index);
    const snout = MathUtils.smoothstep(x, -0.3, 1);
    const height = SKULL.height * (1 - 0.25 * snout) * (y < 0 ? 0.5 : 1);
    const width = SKULL.width * (1 - 0.25 * snout);
    positions.setXYZ(
      index,
      x * SKULL.length + SKULL.forward,
      y * height + SKULL.lift - 0.05 * snout,
      z * width,
    );
    // Normals that were computed from the faces would show the seam.
    at.set(x / SKULL.length, y / height, z / width).normalize();
    normals.setXYZ(index, at.x, at.y, at.z);
    uvs.setXY(index, ((1 - x) * SKULL.length) / SKIN_CELLS - 0.06, uvs.getX(index));
  }
  return geometry;
}

/** Builds the eyelids, nostrils and fangs. */
export function faceGeometry(seat: number, sides: number): BufferGeometry {
  const { base, dark } = shadesOf(seat);
  return merge(
    [-1, 1].flatMap((side) => [
      tint(ball(0.205, sides).translate(EYE.x - 0.04, EYE.y - 0.065, side * EYE.z), base),
      tint(ball(0.032, 3).translate(0.53, 0.44, side * 0.1), dark),
      tint(new ConeGeometry(0.04, 0.17, 5).rotateX(Math.PI).translate(0.49, 0.22, side * 0.14), rgb("#fff")),
    ]),
  );
}

/** The eye is centred on the origin. It looks right and steeply up, so that the camera always sees the pupil. */
export function eyeGeometry(sides: number): BufferGeometry {
  return merge([
    tint(ball(EYE.radius, sides), rgb("#fffdf2")),
    tint(ball(0.115, sides).translate(0.036, 0.086, 0), rgb("#0b0d1c")),
    tint(ball(0.03, 3).translate(0.03, 0.188, 0.035), rgb("#fff").multiplyScalar(1.3)),
  ]);
}

export function jawGeometry(seat: number, sides: number): BufferGeometry {
  return merge([
    tint(
      ball(1, sides + 2)
        .scale(0.54, 0.15, 0.42)
        .translate(0.09, 0.17, 0),
      shadesOf(seat).pale,
    ),
    tint(
      ball(1, sides + 2)
        .scale(0.44, 0.1, 0.33)
        .translate(0.13, 0.25, 0),
      rgb("#a01838"),
    ),
  ]);
}

/** The tongue's root is at the origin, so that scaling along x flicks it out. */
export function tongueGeometry(): BufferGeometry {
  const strand = (length: number, tip: number): BufferGeometry =>
    new CylinderGeometry(tip, 0.04, length, 5).rotateZ(-Math.PI / 2).translate(length / 2, 0, 0);
  const forks = [-0.5, 0.5].map((turn) => strand(0.24, 0.008).rotateY(turn).translate(0.36, 0, 0));
  return tint(merge([strand(0.38, 0.036), ...forks]), rgb("#ff4068"));
}

export function crownGeometry(): BufferGeometry {
  const points = [0, 1, 2, 3, 4].flatMap((point) =>
    [new ConeGeometry(0.13, 0.32, 4).translate(0.27, 0.3, 0), ball(0.06, 4).translate(0.27, 0.47, 0)].map(
      (part) => part.rotateY(point * 0.4 * Math.PI),
    ),
  );
  return merge([
    tint(merge([new CylinderGeometry(0.37, 0.3, 0.2, 12).translate(0, 0.08, 0), ...points]), rgb(GOLD)),
    tint(ball(0.27, 6).translate(0, 0.16, 0), rgb("#d02848")),
  ]);
}
