import type { Point } from "@zmeika/client";
import { WINDOW_REACH } from "@zmeika/rules";
import { type BufferGeometry, Group, Mesh, Path, ShaderMaterial, Shape, ShapeGeometry, Vector2 } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";
import { Resources } from "../resources.ts";
import { DUSK } from "./window.ts";

/** About half a snake's height, so that the dusk falls alike on the floor and on what lies there. */
const HEIGHT = 0.35;
/** Enough to fill any screen. The near side must stay in front of the camera. */
const HORIZON = { side: 150, far: 300, near: 30 };

const VERTEX = `
varying vec2 vAt;
void main() {
  vAt = position.xz;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
  // In front of everything, however tall.
  gl_Position.z = -0.99 * gl_Position.w;
}`;

const FRAGMENT = `
uniform vec3 night;
uniform vec2 reach, dusk;
varying vec2 vAt;
void main() {
  #ifdef FADING
  vec2 light = 1.0 - smoothstep(dusk.x, dusk.y, abs(vAt) - reach);
  gl_FragColor = vec4(night, 1.0 - light.x * light.y);
  #else
  gl_FragColor = vec4(night, 1.0);
  #endif
}`;

function rectangle(side: number, far: number, near: number): Vector2[] {
  return [
    new Vector2(-side, -near),
    new Vector2(side, -near),
    new Vector2(side, far),
    new Vector2(-side, far),
  ];
}

function round(beyond: number): Vector2[] {
  return rectangle(WINDOW_REACH.x + beyond, WINDOW_REACH.y + beyond, WINDOW_REACH.y + beyond);
}

function between(outer: Vector2[], inner: Vector2[]): BufferGeometry {
  const shape = new Shape(outer);
  shape.holes.push(new Path(inner));
  return new ShapeGeometry(shape).rotateX(-Math.PI / 2);
}

/** The night round a player's window. Its solid part is drawn first, so that what it covers costs no pixels. */
export class Darkness {
  readonly object = new Group();
  readonly #resources = new Resources();

  constructor() {
    const { side, far, near } = HORIZON;
    this.#add(between(rectangle(side, far, near), round(DUSK.to)), false).renderOrder = -1;
    this.#add(between(round(DUSK.to + 0.05), round(DUSK.from)), true).renderOrder = 3;
  }

  centreOn({ x, y }: Point): void {
    this.object.position.set(x, HEIGHT, y);
  }

  dispose(): void {
    this.#resources.dispose();
  }

  #add(geometry: BufferGeometry, fading: boolean): Mesh {
    const material = new ShaderMaterial({
      defines: { FADING: fading },
      uniforms: {
        night: { value: rgb(GARDEN.night) },
        reach: { value: new Vector2(WINDOW_REACH.x, WINDOW_REACH.y) },
        dusk: { value: new Vector2(DUSK.from, DUSK.to) },
      },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: fading,
    });
    const mesh = new Mesh(this.#resources.keep(geometry), this.#resources.keep(material));
    this.object.add(mesh);
    return mesh;
  }
}
