import type { Field } from "@zmeika/rules";
import { type BufferGeometry, Color, Vector3 } from "three";
import type { Steps } from "../slices.ts";
import type { Light } from "./light.ts";
import { Vertices } from "./vertices.ts";

export interface Placing {
  readonly at: Vector3;
  readonly size?: number;
  readonly turn?: number;
  /** The wind moves the model this far for each cell of its height. */
  readonly sway?: number;
  /** This runs from 0 (lit only by the place) to 1 (glowing by itself). */
  readonly glow?: number;
}

/** A prop is one copy of a model. The model must have vertex colours and no index. */
export interface Prop extends Placing {
  readonly model: BufferGeometry;
}

const FULL = new Color(1, 1, 1);
/** A vertex can store a sway of at most this many cells. */
const WIDEST_SWAY = 0.4;
/** This many vertices can be uploaded within one short task. */
const MOST_VERTICES = 200_000;
/** A camera seldom sees more than this many cells beyond the field on all sides at once. */
const NEAR = 4.5;
const TILE = 34;

const point = new Vector3();
const normal = new Vector3();

export function addProp(vertices: Vertices, light: Light, prop: Prop): void {
  const { model, at, size = 1, turn = 0, sway = 0, glow = 0 } = prop;
  const positions = model.getAttribute("position");
  const normals = model.getAttribute("normal");
  const colours = model.getAttribute("color");
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  const turned = (vector: Vector3): Vector3 =>
    vector.set(cos * vector.x + sin * vector.z, vector.y, cos * vector.z - sin * vector.x);
  for (let first = 0; first < positions.count; first += 3) {
    // The camera is always above the scenery, so triangles that face down are left out.
    if (Math.max(normals.getY(first), normals.getY(first + 1), normals.getY(first + 2)) < -0.75) continue;
    for (let index = first; index < first + 3; index++) {
      turned(point.fromBufferAttribute(positions, index)).multiplyScalar(size).add(at);
      const colour = light.on(point, turned(normal.fromBufferAttribute(normals, index))).lerp(FULL, glow);
      colour.r *= colours.getX(index);
      colour.g *= colours.getY(index);
      colour.b *= colours.getZ(index);
      vertices.add(point, colour, (sway * (point.y - at.y)) / WIDEST_SWAY);
    }
  }
}

/**
 * Props are grouped into zones, so that zones out of sight are not drawn. In a world, the field itself is split
 * into tiles.
 */
function zoneOf({ x, z }: Vector3, field: Field, isWild: boolean): string {
  if (Math.abs(x) > field.width / 2 + NEAR) return x < 0 ? "left" : "right";
  if (Math.abs(z) > field.height / 2 + NEAR) return z < 0 ? "far" : "near";
  const tile = (at: number, side: number): number =>
    Math.floor((at / (side + 2 * NEAR) + 0.5) * Math.ceil(side / TILE));
  return isWild ? `${tile(x, field.width)} ${tile(z, field.height)}` : "middle";
}

/** Merges the props into a few lit geometries, and passes each one to `take` when it is finished. */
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
