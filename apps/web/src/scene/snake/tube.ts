import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from "three";
import { type CoilRing, coilRings } from "./coil.ts";
import type { Posture } from "./posture.ts";
import { Ribbon } from "./ribbon.ts";
import { SKIN_CELLS } from "./skin.ts";
import type { Joint, Spine } from "./spine.ts";

export const BODY_RADIUS = 0.39;
/** This is the body's height divided by its width. A snake is slightly flat. */
const FLATNESS = 0.85;
/** Each vertex holds a position, a normal and texture coordinates. */
const STRIDE = 8;
/** A swallowed apple reaches `BULGE_REACH` cells each way, and thickens the body by the share `BULGE_SWELL`. */
const BULGE_REACH = 1;
const BULGE_SWELL = 0.42;
const FIRST_CAPACITY = 256;
/** These lengths are in cells. */
const NECK = 1;
const LONGEST_TAPER = 4;
const LONGEST_STRETCH = 4;

/** The body is slim at the neck, so that the head stands out, and it tapers to a point at the tail. */
function radiusAt(distance: number, length: number, bulges: readonly number[]): number {
  const swell = bulges.reduce((most, at) => Math.max(most, 1 - ((distance - at) / BULGE_REACH) ** 2), 0);
  const neck = Math.min(1, 0.8 + (0.2 * distance) / NECK);
  // A short snake has a short taper, so that most of its body stays thick.
  const taper = Math.min(LONGEST_TAPER, 0.42 * length);
  const intoTail = Math.min(1, Math.max(0, 1 - (length - distance) / taper));
  const slimness = neck * (intoTail > 0 ? (1 - intoTail ** 2) ** 0.7 : 1);
  return BODY_RADIUS * slimness * (1 + BULGE_SWELL * swell * swell);
}

/** Returns how far from here the radius stays the same. */
function evenFrom(distance: number, length: number, bulges: readonly number[]): number {
  const before = (end: number, at: number): number =>
    distance < at + BULGE_REACH ? Math.min(end, at - BULGE_REACH) : end;
  return distance < NECK ? 0 : bulges.reduce(before, length - LONGEST_TAPER) - distance;
}

/** Returns enough rings for round bends. A very long snake gets fewer, because its field has tiny cells. */
function ringsPerCell(length: number, sides: number): number {
  return Math.min(Math.max(4, Math.floor(sides * 0.43)), length < 200 ? 6 : length < 800 ? 4 : 2);
}

/** A tube is a body extruded along a spine. Its buffers are reused, and double in size when the snake outgrows them. */
export class Tube {
  readonly geometry = new BufferGeometry();
  readonly ribbon = new Ribbon();
  readonly #sides: number;
  readonly #girth: number;
  /** These hold the x and y of points on the unit circle, starting and ending at the belly. */
  readonly #sideways: Float32Array;
  readonly #upward: Float32Array;
  readonly #coil: readonly CoilRing[];
  readonly #joint: Joint = { x: 0, y: 0, alongX: 1, alongY: 0 };
  #vertices = new InterleavedBuffer(new Float32Array(0), STRIDE);

  /** `girth` multiplies the body's radius. */
  constructor(sides: number, girth = 1) {
    const angles = Float32Array.from({ length: sides + 1 }, (_, side) => (side / sides) * 2 * Math.PI);
    this.#sides = sides;
    this.#girth = girth;
    this.#coil = coilRings(16 + 3 * sides);
    this.#sideways = angles.map((angle) => Math.sin(angle));
    this.#upward = angles.map((angle) => -Math.cos(angle));
    // The shape changes in every frame, so computed bounds would be out of date at once.
    this.geometry.boundingSphere = new Sphere(undefined, Infinity);
    this.#allocate(FIRST_CAPACITY);
  }

  /** `bulges` are distances from the head. */
  extrude(spine: Spine, bulges: readonly number[] = [], posture?: Posture): void {
    const { length } = spine;
    const density = ringsPerCell(length, this.#sides);
    const samples = length > 0 ? Math.ceil(length * density) + 1 : 0;
    const perRing = this.#sides + 1;
    const most = samples + this.#coil.length;
    if (most * perRing > this.#vertices.count) this.#allocate(2 ** Math.ceil(Math.log2(most)));

    // Rings are measured from the head, so the skin travels with the snake.
    let rings = 0;
    for (let sample = 0; sample < samples;) {
      const distance = Math.min(length, sample / density);
      const joint = spine.sample(distance, this.#joint);
      const radius =
        this.#girth *
        radiusAt(distance, length, bulges) *
        (posture ? posture.girthAt(distance) * posture.shownAt(joint) : 1);
      this.#writeRing(rings++, joint, radius, distance, posture?.liftAt(distance));
      // A straight stretch of constant thickness needs few rings.
      const even = posture
        ? 0
        : Math.min(LONGEST_STRETCH, spine.straightFrom(distance), evenFrom(distance, length, bulges));
      sample += Math.max(1, Math.floor(even * density));
    }
    if (posture && posture.coil > 0) rings = this.#writeCoil(rings, posture);
    this.#vertices.clearUpdateRanges();
    this.#vertices.addUpdateRange(0, rings * perRing * STRIDE);
    this.#vertices.needsUpdate = true;
    this.ribbon.finish(rings);
    this.geometry.setDrawRange(0, Math.max(0, rings - 1) * this.#sides * 6);
  }

  dispose(): void {
    this.ribbon.geometry.dispose();
    this.geometry.dispose();
  }

  /** Returns the new number of rings. */
  #writeCoil(first: number, { coil, tail, shownAt }: Posture): number {
    const joint = this.#joint;
    this.#coil.forEach(({ x, y, alongX, alongY, radius, lift, distance }, ring) => {
      joint.x = tail.x + x * coil;
      joint.y = tail.y + y * coil;
      joint.alongX = alongX;
      joint.alongY = alongY;
      this.#writeRing(first + ring, joint, radius * coil * shownAt(tail), distance, lift * coil);
    });
    return first + this.#coil.length;
  }

  #writeRing(ring: number, joint: Joint, radius: number, distance: number, lift = 0): void {
    this.ribbon.write(ring, joint, radius);
    const { x, y, alongX, alongY } = joint;
    const { array } = this.#vertices;
    const sides = this.#sides;
    let at = ring * (sides + 1) * STRIDE;
    for (let side = 0; side <= sides; side++) {
      const sideways = this.#sideways[side] ?? 0;
      const upward = this.#upward[side] ?? 0;
      array[at++] = x - alongY * sideways * radius;
      array[at++] = lift + (1 + upward) * radius * FLATNESS;
      array[at++] = y + alongX * sideways * radius;
      array[at++] = -alongY * sideways * FLATNESS;
      array[at++] = upward;
      array[at++] = alongX * sideways * FLATNESS;
      array[at++] = distance / SKIN_CELLS;
      array[at++] = side / sides;
    }
  }

  #allocate(rings: number): void {
    const sides = this.#sides;
    const perRing = sides + 1;
    const indices = new Uint32Array((rings - 1) * sides * 6);
    for (let face = 0; face < (rings - 1) * sides; face++) {
      const near = face + Math.floor(face / sides);
      const far = near + perRing;
      indices.set([near, far, near + 1, near + 1, far, far + 1], face * 6);
    }
    this.ribbon.allocate(rings);
    // This frees the old buffers on the GPU. The geometry is uploaded again when it is next drawn.
    this.geometry.dispose();
    this.#vertices = new InterleavedBuffer(new Float32Array(rings * perRing * STRIDE), STRIDE);
    this.#vertices.setUsage(DynamicDrawUsage);
    this.geometry
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute("position", new InterleavedBufferAttribute(this.#vertices, 3, 0))
      .setAttribute("normal", new InterleavedBufferAttribute(this.#vertices, 3, 3))
      .setAttribute("uv", new InterleavedBufferAttribute(this.#vertices, 2, 6));
  }
}
