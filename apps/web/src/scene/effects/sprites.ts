import {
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
import { quadIndices } from "../paint.ts";
import { Resources } from "../resources.ts";
import { atlasTexture, COLUMNS, digitsOf, type Shape, slotOf } from "./atlas.ts";

const CAPACITY = 1024;
/** Each vertex holds a position, texture coordinates, a colour and a strength. */
const STRIDE = 9;
const FLOOR_LIFT = 0.03;
/** The directions that point right and up on a sprite. */
type Axes = readonly [Vector3, Vector3];
const LEVEL: Axes = [new Vector3(1, 0, 0), new Vector3(0, 0, -1)];
/** The distance between digits, as a share of their height. */
const DIGIT_SPACING = 0.58;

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
  // Added light would only bleach a pale floor, so there a glow covers the floor like paint.
  gl_FragColor = vec4(vPaint.rgb * shape.r + shape.b, min(max(shape.g, 0.9 * pale * shape.r), 1.0));
}`;

/**
 * Holds every glow, mark and particle in one mesh, which is rewritten in each frame. The mesh is always drawn, so
 * no effect has to compile a shader when it first appears.
 */
export class Sprites {
  readonly object: Mesh;
  readonly #resources = new Resources();
  readonly #vertices = new InterleavedBuffer(new Float32Array(CAPACITY * 4 * STRIDE), STRIDE);
  readonly #eye = new Vector3();
  readonly #facing: Axes = [new Vector3(), new Vector3()];
  /** These axes lie flat on the floor, with the top pointing away from the camera. */
  readonly #legible: Axes = [this.#facing[0], new Vector3()];
  readonly #shared: { readonly map: IUniform<Texture>; readonly pale: IUniform<number> };
  readonly #at = new Vector3();
  #count = 0;

  /** If `under` is given, these sprites share its atlas and are drawn on top of the whole scene. */
  constructor(under?: Sprites) {
    this.#shared = under
      ? under.#shared
      : { map: { value: this.#resources.keep(atlasTexture()) }, pale: { value: 0 } };
    this.#vertices.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(quadIndices(CAPACITY))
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

  /** Returns the parameters for a material that shows the same shapes but positions them itself. */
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

  /** Draws a sprite flat on the floor. */
  lay(shape: Shape, x: number, z: number, size: number, colour: Color, strength: number, turn = 0): void {
    this.#at.set(x, FLOOR_LIFT, z);
    this.#add(shape, LEVEL, size, size, colour, strength, turn);
  }

  /** Draws a horizontal ring at the height `y` above the floor. */
  encircle(x: number, y: number, z: number, size: number, colour: Color): void {
    this.#at.set(x, y, z);
    this.#add("hoop", LEVEL, size, size, colour, 1, 0);
  }

  /** Draws a sprite that faces the camera. */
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

  /** Draws a row of shapes flat on the floor, upright for the viewer. Snakes and the apple are drawn on top of them. */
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

  /** Draws a number that faces the camera. */
  write(
    number: number,
    x: number,
    y: number,
    z: number,
    size: number,
    colour: Color,
    strength: number,
  ): void {
    this.#row(digitsOf(number), this.#facing, new Vector3(x, y, z), size, colour, strength);
  }

  /** Draws a halo. It is moved towards the camera so that the ground does not cut through it. */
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
      this.#at
        .copy(middle)
        .addScaledVector(axes[0], DIGIT_SPACING * size * (index - (shapes.length - 1) / 2));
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
