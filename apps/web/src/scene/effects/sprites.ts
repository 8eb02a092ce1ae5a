import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type Color,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
  type Texture,
  Vector3,
} from "three";
import { Resources } from "../resources.ts";
import { atlasTexture, COLUMNS, figuresOf, type Shape, slotOf } from "./atlas.ts";

const CAPACITY = 1024;
/** Position, texture coordinates, colour and strength. */
const STRIDE = 9;
const FLOOR_LIFT = 0.03;
/** The directions of a sprite's right and of its top. */
type Axes = readonly [Vector3, Vector3];
const LEVEL: Axes = [new Vector3(1, 0, 0), new Vector3(0, 0, -1)];
/** Between figures, as a share of their height. */
const FIGURE_PITCH = 0.58;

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
uniform float pale;
varying vec2 vUv;
varying vec4 vPaint;
void main() {
  vec3 shape = texture2D(map, vUv).rgb * vPaint.a;
  // On a pale floor, added light would only bleach it, so a glow covers as paint does.
  gl_FragColor = vec4(vPaint.rgb * shape.r + shape.b, min(max(shape.g, 0.9 * pale * shape.r), 1.0));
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
  readonly #facing: Axes = [new Vector3(), new Vector3()];
  /** Level, with its top away from the camera. */
  readonly #legible: Axes = [this.#facing[0], new Vector3()];
  readonly #shared: { readonly map: IUniform<Texture>; readonly pale: IUniform<number> };
  readonly #at = new Vector3();
  #count = 0;

  /** With `under`, they share its atlas and lie over it and all the scene. */
  constructor(under?: Sprites) {
    this.#shared = under
      ? under.#shared
      : { map: { value: this.#resources.keep(atlasTexture()) }, pale: { value: 0 } };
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
    const material = new ShaderMaterial({ ...this.materialWith(), vertexShader: VERTEX, depthTest: !under });
    this.object = new Mesh(this.#resources.keep(geometry), this.#resources.keep(material));
    this.object.renderOrder = under ? 4 : 1;
  }

  set isOnPale(isPale: boolean) {
    this.#shared.pale.value = Number(isPale);
  }

  /** For a material that shows the same shapes, but places them itself. */
  materialWith(uniforms: Record<string, IUniform> = {}): ShaderMaterialParameters {
    return {
      uniforms: { ...uniforms, ...this.#shared },
      fragmentShader: FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    };
  }

  begin(camera: Camera): void {
    this.#count = 0;
    this.#eye.copy(camera.position);
    this.#facing.forEach((axis, column) => axis.setFromMatrixColumn(camera.matrixWorld, column));
    this.#legible[1].set(this.#facing[0].z, 0, -this.#facing[0].x);
  }

  /** Flat on the floor. */
  lay(shape: Shape, x: number, z: number, size: number, colour: Color, strength: number, turn = 0): void {
    this.#at.set(x, FLOOR_LIFT, z);
    this.#add(shape, LEVEL, size, size, colour, strength, turn);
  }

  /** A level ring round something that stands `y` above the floor. */
  encircle(x: number, y: number, z: number, size: number, colour: Color): void {
    this.#at.set(x, y, z);
    this.#add("hoop", LEVEL, size, size, colour, 1, 0);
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
    this.#add(shape, this.#facing, size, size, colour, strength, turn);
  }

  /** Flat on the floor and upright to the viewer, side by side. Snakes and the apple stay on top of them. */
  inscribe(
    shapes: readonly Shape[],
    x: number,
    z: number,
    size: number,
    colour: Color,
    strength: number,
  ): void {
    this.#row(shapes, this.#legible, new Vector3(x, FLOOR_LIFT, z), size, colour, strength);
  }

  /** A number, facing the camera. */
  write(
    number: number,
    x: number,
    y: number,
    z: number,
    size: number,
    colour: Color,
    strength: number,
  ): void {
    this.#row(figuresOf(number), this.#facing, new Vector3(x, y, z), size, colour, strength);
  }

  /** A halo, brought towards the camera so that the ground does not slice it. */
  glow(x: number, y: number, z: number, size: number, colour: Color, strength: number, height = size): void {
    const share = (0.4 * height) / this.#at.set(x, y, z).distanceTo(this.#eye);
    this.#at.lerp(this.#eye, share);
    this.#add("glow", this.#facing, size, height, colour, strength, 0);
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

  #row(
    shapes: readonly Shape[],
    axes: Axes,
    middle: Vector3,
    size: number,
    colour: Color,
    strength: number,
  ): void {
    shapes.forEach((shape, index) => {
      this.#at.copy(middle).addScaledVector(axes[0], FIGURE_PITCH * size * (index - (shapes.length - 1) / 2));
      this.#add(shape, axes, size, size, colour, strength, 0);
    });
  }

  #add(
    shape: Shape,
    [right, up]: Axes,
    width: number,
    height: number,
    colour: Color,
    strength: number,
    turn: number,
  ): void {
    if (this.#count === CAPACITY) return;
    const { array } = this.#vertices;
    const slot = slotOf(shape);
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    let at = this.#count++ * 4 * STRIDE;
    for (let corner = 0; corner < 4; corner++) {
      const u = (corner & 1) - 0.5;
      const v = (corner >> 1) - 0.5;
      const upward = u * width * sin + v * height * cos;
      const aside = u * width * cos - v * height * sin;
      array[at++] = this.#at.x + right.x * aside + up.x * upward;
      array[at++] = this.#at.y + up.y * upward;
      array[at++] = this.#at.z + right.z * aside + up.z * upward;
      array[at++] = ((slot % COLUMNS) + 0.5 + u) / COLUMNS;
      array[at++] = 1 - (Math.floor(slot / COLUMNS) + 0.5 - v) / COLUMNS;
      array[at++] = colour.r;
      array[at++] = colour.g;
      array[at++] = colour.b;
      array[at++] = strength;
    }
  }
}
