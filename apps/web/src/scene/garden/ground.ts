import type { Field } from "@zmeika/rules";
import { BufferGeometry, type Color, Float32BufferAttribute, MathUtils, Vector3 } from "three";
import { tint } from "../paint.ts";
import { beyondWall, gardenReach } from "./layout.ts";
import type { Light } from "./light.ts";
import { SLAB_HEIGHT } from "./masonry.ts";
import { PATCH } from "./tiles.ts";

const UP = new Vector3(0, 1, 0);
/** Far enough to fill any window. */
const HORIZON = [4, 12, 30, 70, 150, 400];

/** A level grid on the given lines, less the quads for which `hidden` holds at both ends of the diagonal. */
function sheet(
  xs: number[],
  zs: number[],
  y: number,
  shade: (at: Vector3) => Color,
  hidden?: (x: number, z: number) => boolean,
): BufferGeometry {
  const indices = zs.slice(1).flatMap((z, row) =>
    xs.slice(1).flatMap((x, column) => {
      if (hidden?.(x, z) && hidden(xs[column] ?? x, zs[row] ?? z)) return [];
      const far = row * xs.length + column;
      const near = far + xs.length;
      return [far, near, far + 1, far + 1, near, near + 1];
    }),
  );
  const positions = zs.flatMap((z) => xs.flatMap((x) => [x, y, z]));
  return tint(
    new BufferGeometry().setIndex(indices).setAttribute("position", new Float32BufferAttribute(positions, 3)),
    shade,
  );
}

/** Lays a texture of `cells` a side from the floor's corner. */
function mapped(geometry: BufferGeometry, { width, height }: Field, cells: number): BufferGeometry {
  const positions = geometry.getAttribute("position");
  const uvs = Array.from({ length: positions.count }, (_, index) => [
    (positions.getX(index) + width / 2) / cells,
    -(positions.getZ(index) + height / 2) / cells,
  ]);
  return geometry.setAttribute("uv", new Float32BufferAttribute(uvs.flat(), 2));
}

function lines(half: number, step: number): number[] {
  const gaps = Math.ceil((2 * half) / step);
  return Array.from({ length: gaps + 1 }, (_, line) => (2 * line * half) / gaps - half);
}

export function floorGeometry(field: Field, light: Light, step: number): BufferGeometry {
  const edged = (side: number): number[] => [-side / 2 - 0.3, ...lines(side / 2 - 0.5, step), side / 2 + 0.3];
  const shade = (at: Vector3): Color => {
    const underWall = beyondWall(field, at.x, at.z) > 0;
    return light.on(at, UP).multiplyScalar(underWall ? 0.4 : 1);
  };
  return mapped(sheet(edged(field.width), edged(field.height), 0, shade), field, PATCH);
}

export function lawnGeometry(field: Field, light: Light, step: number): BufferGeometry {
  const outwards = (side: number): number[] => {
    const half = side / 2 + gardenReach(field);
    const far = HORIZON.map((distance) => half + distance);
    return [...far.map((line) => -line).reverse(), ...lines(half, 1.2 * step), ...far];
  };
  const shade = (at: Vector3): Color =>
    light
      .on(at, UP)
      .multiplyScalar(0.4 + 0.6 * MathUtils.smoothstep(beyondWall(field, at.x, at.z), 0.5, 2.5));
  const underSlab = (x: number, z: number): boolean => beyondWall(field, x, z) === 0;
  return mapped(
    sheet(outwards(field.width), outwards(field.height), -SLAB_HEIGHT, shade, underSlab),
    field,
    9,
  );
}
