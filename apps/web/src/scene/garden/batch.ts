import { BufferGeometry, Color, Float32BufferAttribute, Matrix4, Vector3 } from "three";
import type { Light } from "./light.ts";

export interface Placing {
  readonly at: Vector3;
  readonly size?: number;
  readonly turn?: number;
  /** How far the wind moves its top. */
  readonly sway?: number;
  /** From 0, lit by the garden, to 1, by itself. */
  readonly glow?: number;
}

const FULL = new Color(1, 1, 1);

/** Gathers lit copies of unindexed, coloured models into one geometry. */
export class Batch {
  readonly #light: Light;
  readonly #positions: number[] = [];
  readonly #colours: number[] = [];
  readonly #sways: number[] = [];

  constructor(light: Light) {
    this.#light = light;
  }

  add(model: BufferGeometry, { at, size = 1, turn = 0, sway = 0, glow = 0 }: Placing): void {
    const positions = model.getAttribute("position");
    const normals = model.getAttribute("normal");
    const colours = model.getAttribute("color");
    const [place, normal] = [new Vector3(), new Vector3()];
    const rotation = new Matrix4().makeRotationY(turn);
    for (let index = 0; index < positions.count; index++) {
      // The camera is always above, so a triangle that faces down is left out.
      const first = index - (index % 3);
      if (Math.max(normals.getY(first), normals.getY(first + 1), normals.getY(first + 2)) < -0.6) continue;
      place.fromBufferAttribute(positions, index).applyMatrix4(rotation).multiplyScalar(size).add(at);
      normal.fromBufferAttribute(normals, index).applyMatrix4(rotation);
      const { r, g, b } = this.#light.on(place, normal).lerp(FULL, glow);
      this.#positions.push(place.x, place.y, place.z);
      this.#colours.push(r * colours.getX(index), g * colours.getY(index), b * colours.getZ(index));
      this.#sways.push(sway * (place.y - at.y));
    }
  }

  castShadow(at: Vector3, radius: number): void {
    this.#light.castShadow(at, radius);
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("color", new Float32BufferAttribute(this.#colours, 3))
      .setAttribute("sway", new Float32BufferAttribute(this.#sways, 1));
  }
}
