import { type BufferGeometry, MathUtils, SphereGeometry, Vector3 } from "three";
import { merge, tint } from "./paint.ts";
import { shadesOf } from "./skin.ts";

const SKULL = { length: 0.56, height: 0.32, width: 0.47, forward: 0.04, lift: 0.33 };
const INK = "#0b0d14";

/** A sphere drawn out into a wedge: wide at the jaw, narrow and low at the snout. */
function skull(sides: number): BufferGeometry {
  const geometry = new SphereGeometry(1, 2 * sides, sides).rotateZ(Math.PI / 2);
  const positions = geometry.getAttribute("position");
  const normals = geometry.getAttribute("normal");
  const at = new Vector3();
  const normal = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    const { x, y, z } = at.fromBufferAttribute(positions, index);
    const snout = MathUtils.smoothstep(x, -0.4, 1);
    const height = SKULL.height * (1 - 0.25 * snout);
    const width = SKULL.width * (1 - 0.3 * snout);
    positions.setXYZ(
      index,
      x * SKULL.length + SKULL.forward,
      y * height + SKULL.lift - 0.05 * snout,
      z * width,
    );
    // Normals worked out from the faces would show the sphere's seam.
    normal.set(x / SKULL.length, y / height, z / width).normalize();
    normals.setXYZ(index, normal.x, normal.y, normal.z);
  }
  return geometry;
}

/** A head that faces right from the middle of its cell. The eyes sit high, to be seen from straight above. */
export function headGeometry(seat: number, sides: number): BufferGeometry {
  const ball = (radius: number, x: number, y: number, z: number): BufferGeometry =>
    new SphereGeometry(radius, sides + 2, Math.ceil(sides / 2) + 1).translate(x, y, z);
  const { base, dark, pale } = shadesOf(seat);
  const face = [-1, 1].flatMap((side) => [
    tint(ball(0.18, 0.07, 0.5, side * 0.235), base),
    tint(ball(0.15, 0.1, 0.57, side * 0.245), "#fffbe8"),
    tint(ball(0.092, 0.135, 0.645, side * 0.255), INK),
    tint(ball(0.028, 0.49, 0.405, side * 0.085), dark),
  ]);
  const jawed = tint(skull(sides), ({ y }) => pale.clone().lerp(base, MathUtils.smoothstep(y, 0.18, 0.32)));
  return merge([jawed, ...face]);
}
