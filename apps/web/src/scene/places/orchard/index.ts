import { Color, MathUtils } from "three";
import { patches, rgb } from "../../paint.ts";
import { sunlitWater } from "../../terrain/water.ts";
import type { Place } from "../place.ts";
import { furnish, decorateWorld } from "./furnish.ts";
import { monument } from "./models.ts";
import { BANK, heightAt, WATER_LEVEL } from "./stream.ts";
import { BENT_GRASS, EARTH, HAY, MEADOW, MOWN_LAWN, MOWN_RINGS, PASTURE } from "./surfaces.ts";

const SHORE = rgb("#ffe0a0").multiply(new Color(1.9, 1.12, 1.9));

/** The orchard is a mown lawn on an island among blossoming trees, on a bright morning. */
export const place: Place = {
  air: { haze: "#b4dcb0", corners: "#2f6a4a", mist: "#c4e4d4" },
  sun: {
    from: [0.5, 0.8, 0.22],
    direct: [0.58, 0.52, 0.34],
    sky: [0.56, 0.62, 0.68],
    shade: [0.64, 0.7, 0.82],
    rim: [0.8, 0.75, 0.5],
  },
  isPale: false,
  floor: MOWN_LAWN,
  emblem: MOWN_RINGS,
  wilds: PASTURE,
  road: EARTH,
  walls: HAY,
  land: MEADOW,
  water: sunlitWater(WATER_LEVEL),
  track: BENT_GRASS,
  music: {
    tempo: 96,
    key: 55,
    chords: [
      [0, 4, 7],
      [-7, 0, 9],
      [0, 4, 7],
      [-5, 2, 11],
      [-3, 4, 12],
      [-7, 0, 9],
      [-5, 2, 7],
      [0, 4, 7],
    ],
    melody: `19 . 16 19 21 . 19 .  17 . 21 . 24 . . .  19 . 16 19 24 . 23 21  19 . 14 . . . . .
      21 . 24 21 19 . 16 .  17 19 21 . 17 . . .  14 16 17 . 19 . 11 .  12 . . . . . . .`,
    lead: { wave: "triangle", attack: 0.01, release: 0.6, overtone: 2 },
    air: { pitch: 1300, sharpness: 1.2, flutter: 0.4 },
  },
  heightAt,
  landTintAt(x, z, height) {
    const sunny = patches(x * 0.35, z * 0.35);
    return new Color(0.86 + 0.26 * sunny, 0.95 + 0.08 * sunny, 0.9).lerp(
      SHORE,
      MathUtils.smoothstep(BANK - height, 0.08, 0.26),
    );
  },
  furnish,
  decorateWorld,
  monument,
};
