import { Color } from "three";
import { patches } from "../../paint.ts";
import type { Place } from "../place.ts";
import { furnish, SLAB_HEIGHT, decorateWorld } from "./furnish.ts";
import { monument } from "./models.ts";
import { DEW, FLAGSTONES, HEDGE, LAWN, MOSS, ROSE_WINDOW } from "./surfaces.ts";

/** The garden is a terrace among flower beds, lit by the moon and by lanterns. */
export const place: Place = {
  air: { haze: "#08152e", corners: "#071126", mist: "#34507c" },
  sun: {
    from: [0.4, 0.85, -0.3],
    direct: [0.3, 0.42, 0.46],
    sky: [0.3, 0.38, 0.58],
    shade: [0.5, 0.55, 0.68],
    rim: [0.45, 0.7, 1],
  },
  isPale: false,
  floor: FLAGSTONES,
  emblem: ROSE_WINDOW,
  wilds: MOSS,
  road: FLAGSTONES,
  walls: HEDGE,
  land: LAWN,
  track: DEW,
  music: {
    tempo: 66,
    key: 57,
    chords: [
      [0, 3, 7],
      [-4, 0, 3],
      [-2, 3, 7],
      [-2, 2, 5],
      [0, 3, 7],
      [-7, 0, 5],
      [-4, 0, 3],
      [-5, 2, 7],
    ],
    melody: `12 . 15 . 19 . . 17  15 . . 12 . . . .  10 . 15 . 19 . 22 .  17 . . . 14 . . .
      12 . 15 . 19 . 24 .  20 . . 17 . . 15 .  12 . . 15 . 12 . .  14 . . . . . . .`,
    lead: { wave: "sine", attack: 0.005, release: 1.8, overtone: 4 },
    air: { pitch: 4300, sharpness: 40, flutter: 11 },
  },
  heightAt: () => -SLAB_HEIGHT,
  landTintAt: (x, z) => new Color().setScalar(0.75 + 0.4 * patches(x * 0.45, z * 0.45)),
  furnish,
  decorateWorld,
  monument,
};
