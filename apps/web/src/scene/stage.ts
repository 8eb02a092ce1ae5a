import type { Frame, Point } from "@zmeika/client";
import type { Tune } from "../sound/tune.ts";

export const QUALITIES = ["low", "medium", "high"] as const;
export type Quality = (typeof QUALITIES)[number];

export const VIEWS = ["tilted", "top-down"] as const;
export type CameraView = (typeof VIEWS)[number];

/** The page covers this many CSS pixels along each edge of the canvas. The field is fitted into the rest. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export const SHOT_KINDS = ["auto", "above", "behind", "field"] as const;

export interface Shot {
  /** `auto` shows the whole field, or follows a snake from above if the cells would be too small. */
  readonly kind: (typeof SHOT_KINDS)[number];
  /** The seat to follow. By default the camera follows the player, or else the longest snake. */
  readonly seat: number | null;
  /** The camera keeps this cell in sight too. */
  readonly also?: Point;
}

export const AUTO_SHOT: Shot = { kind: "auto", seat: null };

/**
 * Holds a viewer's adjustments to a shot. Angles are in radians, and `aside` and `back` are shares of the field's
 * side.
 */
export interface Orbit {
  readonly turn: number;
  readonly tilt: number;
  readonly zoom: number;
  readonly aside: number;
  readonly back: number;
}

export const NO_ORBIT: Orbit = { turn: 0, tilt: 0, zoom: 1, aside: 0, back: 0 };

export interface StageOptions {
  readonly quality: Quality;
  readonly view: CameraView;
  readonly insets: Insets;
  readonly reducedMotion: boolean;
  readonly shot: Shot;
  readonly orbit: Orbit;
  /** The index of the hunter whose distances and path are shown on the floor, or null. The index wraps around. */
  readonly hunterPlan: number | null;
  /** Shows the numbers of the columns and rows. */
  readonly coordinates: boolean;
}

/** The pages use the 3D scene only through this interface. The stage follows its canvas's CSS size automatically. */
export interface Stage {
  /** This is true when the place of the last frame has been built and is shown. */
  readonly isSettled: boolean;
  /** The music of the place that is shown. */
  readonly music: Tune | null;
  /** Returns where on the canvas the last frame showed a point that is `height` above the floor. */
  readonly pixelOf: (at: Point, height: number) => Point;
  configure(options: StageOptions): void;
  /** Draws one frame. The caller owns the animation loop. */
  draw(frame: Frame, nowMs: number): void;
  dispose(): void;
}
