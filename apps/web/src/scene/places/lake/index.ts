import { Color, MathUtils } from "three";
import type { Place } from "../place.ts";
import { furnish, decorateWorld } from "./furnish.ts";
import { monument } from "./models.ts";
import { heightAt, ICE_LEVEL } from "./shore.ts";
import { FROST, ICE_BLOCKS, OPEN_ICE, RINK, SNOW, SNOWFIELD, SNOWFLAKE } from "./surfaces.ts";

/** The lake is black ice in a snowy wood. The ice reflects the northern lights. */
export const place: Place = {
  air: { haze: "#14244c", corners: "#0a1230", mist: "#8098c8" },
  sun: {
    from: [-0.5, 0.72, -0.3],
    direct: [0.36, 0.44, 0.42],
    sky: [0.42, 0.5, 0.72],
    shade: [0.58, 0.62, 0.82],
    rim: [0.3, 0.9, 0.8],
  },
  isPale: false,
  floor: RINK,
  emblem: SNOWFLAKE,
  wilds: SNOWFIELD,
  road: RINK,
  walls: ICE_BLOCKS,
  land: SNOW,
  water: {
    ...OPEN_ICE,
    level: ICE_LEVEL,
    // The ice is frosted near the shore.
    tintAt: (depth) =>
      new Color(1, 1, 1).lerp(new Color(2.6, 2.2, 1.9), 1 - MathUtils.smoothstep(depth, 0, 0.3)),
  },
  track: FROST,
  music: {
    tempo: 54,
    key: 52,
    chords: [
      [0, 7, 14],
      [-4, 3, 11],
      [-2, 5, 12],
      [-5, 2, 10],
      [0, 7, 15],
      [-4, 7, 12],
      [-7, 3, 12],
      [-5, 2, 7],
    ],
    melody: `31 . . 26 . . 27 .  . . 23 . 24 . . .  29 . . 24 . . 26 .  22 . . . . . . .
      31 . . 34 . . 31 .  27 . 26 . 24 . . .  . . 24 . 27 . 29 .  26 . . . . . . .`,
    lead: { wave: "sine", attack: 0.003, release: 3, overtone: 2.76 },
    air: { pitch: 800, sharpness: 7, flutter: 0.09 },
  },
  heightAt,
  landTintAt: () => new Color(1, 1, 1),
  furnish,
  decorateWorld,
  monument,
};
