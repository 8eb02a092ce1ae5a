import { type BufferGeometry, DoubleSide, Float32BufferAttribute, ShaderMaterial, Vector3 } from "three";
import type { Steps } from "../slices.ts";
import { type Air, VEIL } from "./air.ts";
import { addProp } from "./batch.ts";
import type { Light } from "./light.ts";
import { VERTEX_COLOUR } from "./materials.ts";
import { Vertices } from "./vertices.ts";

/** A creature moves in a circle for ever. Its model faces along x. */
export interface Creature {
  readonly model: BufferGeometry;
  /** The centre of the creature's circle. */
  readonly at: Vector3;
  readonly size: number;
  readonly radius: number;
  /** The pace is in radians per second. A positive pace is anticlockwise. */
  readonly pace: number;
  /** This random number from 0 to 1 keeps creatures from moving in step. */
  readonly chance: number;
  /** The creature strays this far from its circle. */
  readonly wander?: number;
  /**
   * This holds a rate in radians per second, and then how far the creature beats its wings, wags its tail and
   * rocks.
   */
  readonly beat: readonly [rate: number, wings: number, tail: number, rocking: number];
  readonly glow?: number;
}

const VERTEX = `${VEIL}
attribute vec4 paint, home, gait, beat;
varying vec3 vColour;
void main() {
  float angle = 6.283 * gait.z + seconds * gait.y, stroke = seconds * beat.x + 40.0 * gait.z;
  vec3 body = position;
  body.y += sin(stroke) * beat.y * abs(body.z);
  body.z += sin(stroke + 5.0 * body.x) * beat.z * max(0.0, -body.x) + sin(stroke) * beat.w * body.y;
  vec3 outward = vec3(cos(angle), 0.0, -sin(angle)), ahead = sign(gait.y) * vec3(outward.z, 0.0, -outward.x);
  vec3 at = home.xyz + gait.x * outward + gait.w * sin(angle * vec3(2.3, 3.1, 1.7)) * vec3(1.0, 0.5, 1.0);
  at += body.x * ahead + vec3(0.0, body.y, 0.0) + body.z * vec3(-ahead.z, 0.0, ahead.x);
  gl_Position = project(at);
  vec4 veil = veilAt(at, gl_Position);
  vColour = 2.0 * paint.rgb * veil.a + veil.rgb;
}`;

export function creatureMaterial(air: Air): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: air.uniforms,
    vertexShader: VERTEX,
    fragmentShader: VERTEX_COLOUR,
    side: DoubleSide,
  });
}

/**
 * Merges all creatures into one geometry, which the shader animates. `light` must have no lamps, because creatures
 * move.
 */
export function* creatureGeometry(creatures: readonly Creature[], light: Light): Steps<BufferGeometry> {
  const vertices = new Vertices();
  const homes: number[] = [];
  const gaits: number[] = [];
  const beats: number[] = [];
  for (const { model, at, size, radius, pace, chance, wander = 0, beat, glow = 0 } of creatures) {
    addProp(vertices, light, { model, at: new Vector3(), size, glow });
    while (homes.length < 4 * vertices.count) {
      homes.push(at.x, at.y, at.z, 1);
      gaits.push(radius, pace, chance, wander);
      beats.push(...beat);
    }
    yield;
  }
  return vertices
    .geometry()
    .setAttribute("home", new Float32BufferAttribute(homes, 4))
    .setAttribute("gait", new Float32BufferAttribute(gaits, 4))
    .setAttribute("beat", new Float32BufferAttribute(beats, 4));
}
