import type { Field } from "@zmeika/rules";
import type { Color } from "three";
import type { Spray } from "../effects/particles.ts";
import type { Pen } from "../paint.ts";
import type { Steps } from "../slices.ts";

export type Triple = readonly [number, number, number];

/** A square that repeats. Its pen measures in cells. */
export interface Painting {
  readonly cells: number;
  /** Along a side, at the most. */
  readonly pixels: number;
  readonly paint: (pen: Pen) => Steps;
}

/** What drifts over a surface: the shadows of clouds, glitter on water, a reflected sky. */
export interface Sheen extends Painting {
  /** In cells a second. */
  readonly drift: readonly [number, number];
  /** How far it writhes, as a share of its side. */
  readonly warp: number;
  /** How much of it is added, and how much its red darkens. */
  readonly gleam: number;
  readonly dim: number;
}

export interface Surface extends Painting {
  readonly sheen?: Sheen;
  /** How far its paint sways, in cells. */
  readonly wobble?: number;
}

/** A map's walls. Their height is the same everywhere, so that none hides a cell. */
export interface Walls extends Surface {
  /** From 0, cut square, to 1. */
  readonly roughness: number;
  /** Loose leaves or straws on each cell. */
  readonly sprigs: number;
}

/** What a snake leaves behind. The painting has the way along x, and is clear where the floor shows. */
export interface Track extends Painting {
  readonly width: number;
  readonly seconds: number;
  /** What it kicks up. */
  readonly spray: Spray;
  readonly sprayColour: string;
}

export interface Sunlight {
  /** Towards the sun or the moon. */
  readonly from: Triple;
  /** These three multiply a colour. */
  readonly direct: Triple;
  readonly sky: Triple;
  readonly shade: Triple;
  /** On the edges of whatever is glossy. */
  readonly rim: Triple;
}

/** What a place is made of, and its light. Positions are in cells from the middle of the floor, whose height is 0. */
export interface Nature {
  /** What the distance fades to, what darkens the screen's corners, and what lies round a limited sight. */
  readonly air: { readonly haze: string; readonly corners: string; readonly mist: string };
  readonly sun: Sunlight;
  /** Its floor is lighter than the snakes, so what must stand out gets a dark edge and not a glow. */
  readonly isPale: boolean;
  readonly floor: Surface;
  /** Inlaid in the middle of the floor, and round each landmark. */
  readonly emblem: Painting;
  /** In place of the floor where sight is limited, with the roads across it. */
  readonly wilds: Surface;
  readonly road: Surface;
  readonly walls: Walls;
  readonly land: Surface;
  readonly water?: Surface & { readonly level: number; tintAt(depth: number): Color };
  readonly track: Track;
  /** Of the land outside the field. */
  heightAt(field: Field, x: number, z: number): number;
  landTintAt(x: number, z: number, height: number): Color;
}
