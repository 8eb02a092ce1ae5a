import type { Field } from "@zmeika/rules";
import type { Color } from "three";
import type { Spray } from "../effects/particles.ts";
import type { Pen } from "../paint.ts";
import type { Steps } from "../slices.ts";

export type Triple = readonly [number, number, number];

/** A painting is a square texture that repeats. Its pen measures in cells. */
export interface Painting {
  readonly cells: number;
  /** The texture is at most this many pixels wide. */
  readonly pixels: number;
  readonly paint: (pen: Pen) => Steps;
}

/** A sheen drifts over a surface. It can be the shadows of clouds, glitter on water or a reflected sky. */
export interface Sheen extends Painting {
  /** The drift is in cells per second. */
  readonly drift: readonly [number, number];
  /** The amount of distortion, as a share of the texture's side. */
  readonly warp: number;
  /** `gleam` says how much of the sheen is added as light, and `dim` how much its red channel darkens the surface. */
  readonly gleam: number;
  readonly dim: number;
}

export interface Surface extends Painting {
  readonly sheen?: Sheen;
  /** The texture sways by this many cells. */
  readonly wobble?: number;
}

/** The look of a map's walls. Walls have the same height in every place, so that they never hide a cell. */
export interface Walls extends Surface {
  /** This runs from 0 (cut square) to 1 (rounded and uneven). */
  readonly roughness: number;
  /** The number of loose leaves or straws on each cell. */
  readonly sprigs: number;
}

/** A track is the trail that a snake leaves. Its painting runs along x, and is transparent where the floor shows. */
export interface Track extends Painting {
  readonly width: number;
  readonly seconds: number;
  /** The particles that a snake kicks up. */
  readonly spray: Spray;
  readonly sprayColour: string;
}

export interface Sunlight {
  /** The direction towards the sun or the moon. */
  readonly from: Triple;
  /** These three are multiplied with a surface's colour. */
  readonly direct: Triple;
  readonly sky: Triple;
  readonly shade: Triple;
  /** The colour of the light on the edges of glossy objects. */
  readonly rim: Triple;
}

/** Describes a place's surfaces and light. Positions are in cells from the middle of the floor, whose height is 0. */
export interface Nature {
  /** The distance fades to `haze`, the screen's corners darken to `corners`, and `mist` surrounds a player's window. */
  readonly air: { readonly haze: string; readonly corners: string; readonly mist: string };
  readonly sun: Sunlight;
  /** The floor is lighter than the snakes, so important objects get a dark edge instead of a glow. */
  readonly isPale: boolean;
  readonly floor: Surface;
  /** The emblem is drawn in the middle of the floor, or around each landmark. */
  readonly emblem: Painting;
  /** This surface replaces the floor when sight is limited. The roads run across it. */
  readonly wilds: Surface;
  readonly road: Surface;
  readonly walls: Walls;
  readonly land: Surface;
  readonly water?: Surface & { readonly level: number; tintAt(depth: number): Color };
  readonly track: Track;
  /** Returns the height of the land outside the field. */
  heightAt(field: Field, x: number, z: number): number;
  landTintAt(x: number, z: number, height: number): Color;
}
