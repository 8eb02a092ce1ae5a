import type { Field } from "@zmeika/rules";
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
/** Few enough to upload within a short task. */
const MOST_VERTICES = 200_000;
/** In cells. A camera seldom sees what stands further from the field than this on all sides. */
const NEAR = 4.5;
const TILE = 34;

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

/** Props are gathered by zone, so that those out of sight are not drawn. In the wilds the field itself is tiled. */
function zoneOf({ x, z }: Vector3, field: Field, isWild: boolean): string {
  if (Math.abs(x) > field.width / 2 + NEAR) return x < 0 ? "left" : "right";
  if (Math.abs(z) > field.height / 2 + NEAR) return z < 0 ? "far" : "near";
  const tile = (at: number, side: number): number =>
    Math.floor((at / (side + 2 * NEAR) + 0.5) * Math.ceil(side / TILE));
  return isWild ? `${tile(x, field.width)} ${tile(z, field.height)}` : "middle";
}

/** Bakes the props into a few geometries, and hands over each as it is done. */
export function* bakeProps(
  props: readonly Prop[],
  { field, isWild }: { readonly field: Field; readonly isWild: boolean },
  light: Light,
  take: (geometry: BufferGeometry) => Steps,
): Steps {
  const zones = new Map<string, Vertices>();
  for (const prop of props) {
    const zone = zoneOf(prop.at, field, isWild);
    const vertices = zones.get(zone) ?? new Vertices();
    zones.set(zone, vertices);
    addProp(vertices, light, prop);
    yield;
    if (vertices.count < MOST_VERTICES) continue;
    zones.delete(zone);
    yield* take(vertices.geometry());
  }
  for (const vertices of zones.values()) {
    yield* take(vertices.geometry());
    yield;
  }
}
