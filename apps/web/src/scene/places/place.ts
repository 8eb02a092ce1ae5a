import type { BufferGeometry } from "three";
import type { Tune } from "../../sound/tune.ts";
import type { Steps } from "../slices.ts";
import type { Scenery } from "../terrain/scenery.ts";
import type { Nature } from "./nature.ts";

/** Holds everything that makes one place different from the others. */
export interface Place extends Nature {
  readonly music: Tune;
  /** Adds the border, the props, the creatures and the weather. */
  furnish(scenery: Scenery): Steps;
  /** Adds low decorations to the ground of a world. They must not look like obstacles. */
  decorateWorld(scenery: Scenery): Steps;
  /** Builds the monument that stands on a wall at a landmark. It must be at most one cell wide. */
  monument(colour: string): BufferGeometry;
}

/** A card lets a form show a place without loading it. */
export interface Card {
  /** These SVG paths and fill colours are drawn from back to front in a box of 48 by 30. */
  readonly picture: readonly (readonly [path: string, fill: string])[];
}
