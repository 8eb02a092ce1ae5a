import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  Float32BufferAttribute,
  Sphere,
  type Vector3,
  Box3,
} from "three";

const FIRST_CAPACITY = 1024;

/** Collects lit vertices. A colour is stored in bytes at half its value, so that it can be brighter than white. */
export class Vertices {
  #positions = new Float32Array(3 * FIRST_CAPACITY);
  #paints = new Uint8ClampedArray(4 * FIRST_CAPACITY);
  readonly #uvs: number[] = [];
  readonly #indices: number[] = [];
  readonly #bounds = new Box3();
  #count = 0;

  get count(): number {
    return this.#count;
  }

  /** Adds a vertex and returns its index. `extra` runs from 0 to 1, and each material gives it its own meaning. */
  add(at: Vector3, { r, g, b }: Color, extra = 1): number {
    if (3 * this.#count === this.#positions.length) this.#grow();
    const paints = this.#paints;
    const first = 4 * this.#count;
    paints[first] = 127.5 * r;
    paints[first + 1] = 127.5 * g;
    paints[first + 2] = 127.5 * b;
    paints[first + 3] = 255 * extra;
    at.toArray(this.#positions, 3 * this.#count);
    this.#bounds.expandByPoint(at);
    return this.#count++;
  }

  /** Sets the texture coordinates of the last vertex that was added. */
  map(u: number, v: number): void {
    this.#uvs.push(u, v);
  }

  join(...indices: number[]): void {
    this.#indices.push(...indices);
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute("position", new BufferAttribute(this.#positions.slice(0, 3 * this.#count), 3))
      .setAttribute("paint", new BufferAttribute(this.#paints.slice(0, 4 * this.#count), 4, true));
    if (this.#uvs.length > 0)
      geometry.setAttribute("uv", new Float32BufferAttribute(this.#uvs, 2)).setIndex(this.#indices);
    geometry.boundingBox = this.#bounds;
    geometry.boundingSphere = this.#bounds.getBoundingSphere(new Sphere());
    return geometry;
  }

  #grow(): void {
    const positions = new Float32Array(6 * this.#count);
    const paints = new Uint8ClampedArray(8 * this.#count);
    positions.set(this.#positions);
    paints.set(this.#paints);
    this.#positions = positions;
    this.#paints = paints;
  }
}
