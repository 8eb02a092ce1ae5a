import { BufferGeometry, Float32BufferAttribute, ShaderMaterial, type Vector3 } from "three";
import { COLUMNS, type Shape, slotOf } from "../effects/atlas.ts";
import type { Sprites } from "../effects/sprites.ts";
import { rgb } from "../paint.ts";
import type { Triple } from "../places/nature.ts";
import type { Steps } from "../slices.ts";
import { type Air, VEIL } from "./air.ts";

/** A mote is a flake, a petal, a spark or a halo. The shader repeats its animation, so it needs no JavaScript. */
export interface Mote {
  readonly shape: Shape;
  /** The point at which the mote starts. */
  readonly at: Vector3;
  readonly size: number;
  readonly colour: string;
  readonly strength: number;
  /** This random number from 0 to 1 keeps motes from moving in step. */
  readonly chance: number;
  /** The mote fades in and out over this many seconds. Without a life, it stays and flickers. */
  readonly life?: number;
  /** The mote travels this far in one life. */
  readonly travel?: Triple;
  readonly wander?: number;
  /** The spin is in radians per second. */
  readonly spin?: number;
  /** The mote gains this share of its size in one life. */
  readonly growth?: number;
  /** The mote's width divided by its height. */
  readonly stretch?: number;
  /** The mote lies flat instead of facing the camera. */
  readonly isFlat?: boolean;
}

const VERTEX = `${VEIL}
uniform float moving;
attribute vec4 paint, corner, travel, habit;
attribute vec2 shape;
varying vec2 vUv;
varying vec4 vPaint;
void main() {
  float life = travel.w, chance = habit.x, age = life > 0.0 ? fract(seconds / life + chance) : 1.0;
  float time = seconds * (0.5 + 0.5 * chance) + 90.0 * chance;
  vec3 at = position + travel.xyz * age + habit.y * sin(time * vec3(1.0, 1.7, 1.3) + vec3(0.0, 0.0, 1.6)) * vec3(1.0, 0.4, 1.0);
  float flicker = 1.0 + 0.07 * sin(time * 11.0) + 0.05 * sin(time * 19.3);
  float strength = life > 0.0 ? min(1.0, 1.6 * sin(3.1416 * age)) : flicker;
  // Weather is faint over the field, and is hidden with reduced motion.
  if (dot(travel.xyz, travel.xyz) > 0.0) strength *= moving * mix(0.4, 1.0, min(1.0, beyondWall(at)));
  float turn = habit.z * time;
  vec2 offset = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner.xy * corner.zw * (1.0 - habit.w * (1.0 - age));
  vec4 seen = seenAt(at + shape.y * vec3(offset.x, 0.0, -offset.y));
  // The mote is moved towards the camera, so that the ground does not cut through it.
  seen.xyz += (1.0 - shape.y) * (vec3(offset, 0.0) - 0.4 * corner.w * normalize(seen.xyz));
  gl_Position = projectionMatrix * seen;
  vUv = (vec2(mod(shape.x, ${COLUMNS}.0), ${COLUMNS - 1}.0 - floor((shape.x + 0.5) / ${COLUMNS}.0)) + 0.5 + corner.xy) / ${COLUMNS}.0;
  vPaint = vec4(paint.rgb, paint.a * strength * veilAt(at, gl_Position).a);
}`;

export function moteMaterial(air: Air, sprites: Sprites): ShaderMaterial {
  return new ShaderMaterial({ ...sprites.materialWith(air.uniforms), vertexShader: VERTEX });
}

export function* moteGeometry(motes: readonly Mote[]): Steps<BufferGeometry> {
  const sizes = { position: 3, paint: 4, corner: 4, travel: 4, habit: 4, shape: 2 };
  const values: Record<keyof typeof sizes, number[]> = {
    position: [],
    paint: [],
    corner: [],
    travel: [],
    habit: [],
    shape: [],
  };
  const indices: number[] = [];
  for (const [index, mote] of motes.entries()) {
    const { at, size, life = 0, travel = [0, 0, 0], wander = 0, spin = 0, growth = 0, stretch = 1 } = mote;
    const { r, g, b } = rgb(mote.colour);
    for (let corner = 0; corner < 4; corner++) {
      values.position.push(at.x, at.y, at.z);
      values.paint.push(r, g, b, mote.strength);
      values.corner.push((corner & 1) - 0.5, (corner >> 1) - 0.5, size * stretch, size);
      values.travel.push(...travel, life);
      values.habit.push(mote.chance, wander, spin, growth);
      values.shape.push(slotOf(mote.shape), Number(mote.isFlat ?? false));
    }
    indices.push(...[0, 1, 2, 2, 1, 3].map((corner) => 4 * index + corner));
    yield;
  }
  const geometry = new BufferGeometry().setIndex(indices);
  for (const name of Object.keys(sizes) as (keyof typeof sizes)[])
    geometry.setAttribute(name, new Float32BufferAttribute(values[name], sizes[name]));
  return geometry;
}
