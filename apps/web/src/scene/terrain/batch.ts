import { type BufferGeometry, Color, Vector3 } from "three";
import type { Steps } from "../slices.ts";
import type { Light } from "./light.ts";
import { Vertices } from "./vertices.ts";

export interface Placing {
  readonly at: Vector3;
  readonly size?: number;
  readonly turn?: number;
  /** How far the wind moves it, for each cell of its height. */
  readonly sway?: number;
  /** From 0, lit by the place, to 1, by itself. */
  readonly glow?: number;
}

/** A copy of an unindexed, coloured model. */
export interface Prop extends Placing {
  readonly model: BufferGeometry;
}

const FULL = new Color(1, 1, 1);
/** The sway that a vertex can hold, in cells. */
const WIDEST_SWAY = 0.4;
/** Few enough to make and upload within a short task. */
const MOST_VERTICES = 45_000;
/** Props are gathered by strips of this many cells, so that a camera that is close draws few of them. */
const STRIP = 20;

const [place, normal] = [new Vector3(), new Vector3()];

export function addProp(vertices: Vertices, light: Light, prop: Prop): void {
  const { model, at, size = 1, turn = 0, sway = 0, glow = 0 } = prop;
  const positions = model.getAttribute("position");
  const normals = model.getAttribute("normal");
  const colours = model.getAttribute("color");
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const turned = (vector: Vector3): Vector3 =>
    vector.set(cos * vector.x + sin * vector.z, vector.y, cos * vector.z - sin * vector.x);
  for (let first = 0; first < positions.count; first += 3) {
    // The camera is always above, so a triangle that faces down is left out.
    if (Math.max(normals.getY(first), normals.getY(first + 1), normals.getY(first + 2)) < -0.75) continue;
    for (let index = first; index < first + 3; index++) {
      turned(place.fromBufferAttribute(positions, index)).multiplyScalar(size).add(at);
      const colour = light.on(place, turned(normal.fromBufferAttribute(normals, index))).lerp(FULL, glow);
      colour.r *= colours.getX(index);
      colour.g *= colours.getY(index);
      colour.b *= colours.getZ(index);
      vertices.add(place, colour, (sway * (place.y - at.y)) / WIDEST_SWAY);
    }
  }
}

/** Bakes the props into a few geometries, and hands over each as it is done. */
export function* bakeProps(
  props: readonly Prop[],
  light: Light,
  take: (geometry: BufferGeometry) => void,
): Steps {
  const strips = new Map<number, Prop[]>();
  for (const prop of props) {
    const key = Math.round(prop.at.z / STRIP) * 1000 + Math.round(prop.at.x / STRIP);
    const strip = strips.get(key) ?? [];
    strips.set(key, strip);
    strip.push(prop);
  }
  let vertices = new Vertices();
  for (const [, strip] of [...strips].sort(([a], [b]) => a - b)) {
    for (const prop of strip) {
      addProp(vertices, light, prop);
      yield;
      if (vertices.count < MOST_VERTICES) continue;
      take(vertices.geometry());
      vertices = new Vertices();
    }
  }
  if (vertices.count > 0) take(vertices.geometry());
}
