import { Color, MathUtils } from "three";
import { rgb } from "../../paint.ts";
import { sunlitWater } from "../../terrain/water.ts";
import type { Place } from "../place.ts";
import { COURT, heightAt, WATER_LEVEL } from "./dunes.ts";
import { furnish, decorateWorld } from "./furnish.ts";
import { monument } from "./models.ts";
import { CARVED_BLOCKS, DUNE_SAND, GROOVE, OPEN_SAND, PAVING, SANDED_COURT, SUN_DISC } from "./surfaces.ts";

const VERDURE = rgb("#78b860");

/** The temple is a ruin with a sandy court, late in the afternoon. */
export const place: Place = {
  air: { haze: "#eeb078", corners: "#8c4030", mist: "#cc9868" },
  sun: {
    from: [-0.72, 0.62, 0.3],
    direct: [0.66, 0.58, 0.42],
    sky: [0.6, 0.62, 0.68],
    shade: [0.72, 0.65, 0.74],
    rim: [0.5, 0.3, 0.1],
  },
  isPale: true,
  floor: SANDED_COURT,
  emblem: SUN_DISC,
  wilds: OPEN_SAND,
  road: PAVING,
  walls: CARVED_BLOCKS,
  land: DUNE_SAND,
  water: sunlitWater(WATER_LEVEL),
  track: GROOVE,
  music: {
    tempo: 78,
    key: 50,
    chords: [
      [0, 7, 12],
      [0, 7, 12],
      [1, 5, 8],
      [0, 7, 12],
      [-2, 5, 10],
      [-2, 5, 13],
      [1, 8, 13],
      [0, 7, 12],
    ],
    melody: `12 . 13 16 17 . 16 13  12 . . . 19 . . .  20 . 19 17 16 . 17 .  19 . . . . . . .
      22 . 20 19 17 . 19 20  17 . . 16 13 . . .  13 16 17 16 13 . 10 13  12 . . . . . . .`,
    lead: { wave: "triangle", attack: 0.004, release: 1, overtone: 3 },
    air: { pitch: 520, sharpness: 2.5, flutter: 0.13 },
  },
  heightAt,
  landTintAt: (_x, _z, height) =>
    new Color(1, 1, 1).lerp(VERDURE, MathUtils.smoothstep(COURT - height, 0.03, 0.3)),
  furnish,
  decorateWorld,
  monument,
};
