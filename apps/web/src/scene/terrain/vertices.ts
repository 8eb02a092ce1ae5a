import { BufferAttribute, BufferGeometry, type Color, Float32BufferAttribute, type Vector3 } from "three";

/** Gathers lit vertices. A colour is kept in bytes at half its value, so that it can be brighter than white. */
export class Vertices {
  readonly #positions: number[] = [];
  readonly #paints: number[] = [];
  readonly #uvs: number[] = [];
  readonly #indices: number[] = [];

  get count(): number {
    return this.#positions.length / 3;
  }

  /** Returns its index. What `extra`, from 0 to 1, means is the material's affair. */
  add({ x, y, z }: Vector3, { r, g, b }: Color, extra = 1): number {
    this.#paints.push(127.5 * r, 127.5 * g, 127.5 * b, 255 * extra);
    return this.#positions.push(x, y, z) / 3 - 1;
  }

  /** For the last one that was added. */
  map(u: number, v: number): void {
    this.#uvs.push(u, v);
  }

  join(...indices: number[]): void {
    this.#indices.push(...indices);
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("paint", new BufferAttribute(new Uint8ClampedArray(this.#paints), 4, true));
    if (this.#uvs.length > 0)
      geometry.setAttribute("uv", new Float32BufferAttribute(this.#uvs, 2)).setIndex(this.#indices);
    geometry.computeBoundingSphere();
    return geometry;
  }
}
