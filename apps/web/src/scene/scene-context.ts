import type { WebGLRenderer } from "three";
import type { Detail } from "./detail.ts";
import type { Sprites } from "./effects/sprites.ts";
import type { Lighting } from "./lighting.ts";
import type { Uploads } from "./uploads.ts";

/** All parts of one scene share these objects. */
export interface SceneContext {
  readonly renderer: WebGLRenderer;
  readonly uploads: Uploads;
  readonly detail: Detail;
  readonly sprites: Sprites;
  readonly lighting: Lighting;
}

export interface Moment {
  readonly nowMs: number;
  /** This clock drives idle animations. It stays at zero when `still` is set. */
  readonly seconds: number;
  /** The player has asked for reduced motion. */
  readonly still: boolean;
}
