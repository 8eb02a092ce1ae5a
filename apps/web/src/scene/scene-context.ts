import type { IUniform, Vector4 } from "three";
import type { Detail } from "./detail.ts";
import type { Sprites } from "./effects/sprites.ts";

/** What the parts of one gameScene share. */
export interface SceneContext {
  readonly detail: Detail;
  readonly sprites: Sprites;
  /** Position, then strength. */
  readonly appleLight: IUniform<Vector4>;
}

export interface Moment {
  readonly nowMs: number;
  /** The clock of idle motion. It stands at zero when `still`. */
  readonly seconds: number;
  /** The player has asked for reduced motion. */
  readonly still: boolean;
}
