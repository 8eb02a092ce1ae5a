import type { IUniform, Vector4, WebGLRenderer } from "three";
import type { Detail } from "./detail.ts";
import type { Sprites } from "./effects/sprites.ts";
import type { Lighting } from "./glossy.ts";

/** What the parts of one scene share. */
export interface SceneContext {
  readonly renderer: WebGLRenderer;
  readonly detail: Detail;
  readonly sprites: Sprites;
  readonly lighting: Lighting;
  /** The middle of a limited sight, then its reach. */
  readonly sight: IUniform<Vector4>;
}

export interface Moment {
  readonly nowMs: number;
  /** The clock of idle motion. It stands at zero when `still`. */
  readonly seconds: number;
  /** The player has asked for reduced motion. */
  readonly still: boolean;
}
