import type { Frame, Point } from "@zmeika/client";
import type { Tune } from "../sound/tune.ts";

export const QUALITIES = ["low", "medium", "high"] as const;
export type Quality = (typeof QUALITIES)[number];

export const VIEWS = ["tilted", "top-down"] as const;
export type View = (typeof VIEWS)[number];

/** CSS pixels along each edge of the canvas that the page covers. The field is fitted into the rest. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export const SHOT_KINDS = ["auto", "above", "behind", "field"] as const;

export interface Shot {
  /** `auto` shows the whole field unless its cells would be too small, and then follows from above. */
  readonly kind: (typeof SHOT_KINDS)[number];
  /** Whom to follow. By default it is the player, or else the longest snake. */
  readonly seat: number | null;
  /** A cell to keep in sight with them. */
  readonly also?: Point;
}

export const AUTO_SHOT: Shot = { kind: "auto", seat: null };

/** What a viewer has done to a shot. Angles are in radians, and the moves in sides of the field. */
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
  readonly view: View;
  readonly insets: Insets;
  readonly reducedMotion: boolean;
  readonly shot: Shot;
  readonly orbit: Orbit;
  /** The hunter whose distance field and path are written on the floor, counted round and round; null for none. */
  readonly hunterPlan: number | null;
  /** Number the columns and the rows. */
  readonly coordinates: boolean;
}

/** All that the pages know of the 3D scene. It follows its canvas's CSS size by itself. */
export interface Stage {
  /** The place of the last frame has been built, and is on show. */
  readonly isSettled: boolean;
  /** Of the place that is on show. */
  readonly music: Tune | null;
  /** Where on the canvas the last frame showed a point that lies `height` above the floor. */
  readonly pixelOf: (at: Point, height: number) => Point;
  configure(options: StageOptions): void;
  /** Draws one moment. The caller owns the animation loop. */
  draw(frame: Frame, nowMs: number): void;
  dispose(): void;
}
