import type { BufferGeometry } from "three";
import type { Tune } from "../../sound/tune.ts";
import type { Language } from "../../text/languages.ts";
import type { Steps } from "../slices.ts";
import type { Setting } from "../terrain/setting.ts";
import type { Nature } from "./nature.ts";

/** All that sets one place apart. */
export interface Place extends Nature {
  readonly music: Tune;
  /** Puts the border, the scenery, the creatures and the weather into the setting. */
  furnish(setting: Setting): Steps;
  /** Puts low things, which nobody could take for obstacles, on the ground of the wilds. */
  strew(setting: Setting): Steps;
  /** What stands on a wall at a landmark, at most a cell wide. */
  monument(colour: string): BufferGeometry;
}

/** What a form shows of a place, without loading it. */
export interface Card {
  readonly title: Readonly<Record<Language, string>>;
  /** SVG paths and their fills, from the back, in a box of 48 by 30. */
  readonly picture: readonly (readonly [path: string, fill: string])[];
}
