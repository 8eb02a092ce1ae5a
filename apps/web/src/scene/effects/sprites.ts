import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type Color,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector3,
} from "three";
import { Resources } from "../resources.ts";
import { atlasTexture, COLUMNS, type Shape, SLOTS } from "./atlas.ts";

const CAPACITY = 1024;
/** Position, texture coordinates, colour and strength. */
const STRIDE = 9;
const FLOOR_LIFT = 0.03;
const NORTH = new Vector3(0, 0, -1);

const VERTEX = `
attribute vec4 paint;
varying vec2 vUv;
varying vec4 vPaint;
void main() {
  vUv = uv;
  vPaint = paint;
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT = `
uniform sampler2D map;
varying vec2 vUv;
varying vec4 vPaint;
void main() {
  vec3 shape = texture2D(map, vUv).rgb * vPaint.a;
  gl_FragColor = vec4(vPaint.rgb * shape.r + shape.b, min(shape.g, 1.0));
}`;

/**
 * Every glow, mark and particle, written afresh each frame into one mesh. It is always being drawn,
 * so no effect has a shader to compile when it first appears.
 */
export class Sprites {
  readonly object: Mesh;
  readonly #resources = new Resources();
  readonly #vertices = new InterleavedBuffer(new Float32Array(CAPACITY * 4 * STRIDE), STRIDE);
  readonly #eye = new Vector3();
  readonly #up = new Vector3();
  readonly #at = new Vector3();
  #count = 0;

  /** With `onTop`, nothing in the scene covers them. */
  constructor({ onTop = false } = {}) {
    const indices = Uint16Array.from(
      { length: CAPACITY * 6 },
      (_, index) => 4 * Math.floor(index / 6) + ([0, 1, 2, 2, 1, 3][index % 6] ?? 0),
    );
    this.#vertices.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute("position", new InterleavedBufferAttribute(this.#vertices, 3, 0))
      .setAttribute("uv", new InterleavedBufferAttribute(this.#vertices, 2, 3))
      .setAttribute("paint", new InterleavedBufferAttribute(this.#vertices, 4, 5));
    geometry.boundingSphere = new Sphere(undefined, Infinity);
    const material = new ShaderMaterial({
      uniforms: { map: { value: this.#resources.keep(atlasTexture()) } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: !onTop,
    });
    this.object = new Mesh(this.#resources.keep(geometry), this.#resources.keep(material));
    this.object.renderOrder = onTop ? 4 : 1;
  }

  /** The camera never rolls or turns aside, so its right is always east. */
  begin(camera: Camera): void {
    this.#count = 0;
    this.#eye.copy(camera.position);
    this.#up.setFromMatrixColumn(camera.matrixWorld, 1);
  }

  /** Flat on the floor. */
  lay(shape: Shape, x: number, z: number, size: number, colour: Color, strength: number, turn = 0): void {
    this.#at.set(x, FLOOR_LIFT, z);
    this.#write(shape, NORTH, size, size, colour, strength, turn);
  }

  /** A level ring round something that stands `y` above the floor. */
  encircle(x: number, y: number, z: number, size: number, colour: Color): void {
    this.#at.set(x, y, z);
    this.#write("ring", NORTH, size, size, colour, 1, 0);
  }

  /** Facing the camera. */
  stand(
    shape: Shape,
    x: number,
    y: number,
    z: number,
    size: number,
    colour: Color,
    strength: number,
    turn = 0,
  ): void {
    this.#at.set(x, y, z);
    this.#write(shape, this.#up, size, size, colour, strength, turn);
  }

  /** A halo, brought towards the camera so that the ground does not slice it. */
  glow(x: number, y: number, z: number, size: number, colour: Color, strength: number, height = size): void {
    const share = (0.4 * height) / this.#at.set(x, y, z).distanceTo(this.#eye);
    this.#at.lerp(this.#eye, share);
    this.#write("glow", this.#up, size, height, colour, strength, 0);
  }

  end(): void {
    this.#vertices.clearUpdateRanges();
    this.#vertices.addUpdateRange(0, this.#count * 4 * STRIDE);
    this.#vertices.needsUpdate = true;
    this.object.geometry.setDrawRange(0, this.#count * 6);
  }

  dispose(): void {
    this.#resources.dispose();
  }

  #write(
    shape: Shape,
    up: Vector3,
    width: number,
    height: number,
    colour: Color,
    strength: number,
    turn: number,
  ): void {
    if (this.#count === CAPACITY) return;
    const { array } = this.#vertices;
    const slot = SLOTS.get(shape) ?? 0;
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    let at = this.#count++ * 4 * STRIDE;
    for (let corner = 0; corner < 4; corner++) {
      const u = (corner & 1) - 0.5;
      const v = (corner >> 1) - 0.5;
      const upward = u * width * sin + v * height * cos;
      array[at++] = this.#at.x + u * width * cos - v * height * sin;
      array[at++] = this.#at.y + up.y * upward;
      array[at++] = this.#at.z + up.z * upward;
      array[at++] = ((slot % COLUMNS) + 0.5 + u) / COLUMNS;
      array[at++] = 1 - (Math.floor(slot / COLUMNS) + 0.5 - v) / COLUMNS;
      array[at++] = colour.r;
      array[at++] = colour.g;
      array[at++] = colour.b;
      array[at++] = strength;
    }
  }
}
