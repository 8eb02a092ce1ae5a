import type { Frame } from "@zmeika/client";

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

export interface StageOptions {
  readonly quality: Quality;
  readonly view: View;
  readonly insets: Insets;
  readonly reducedMotion: boolean;
  /** Show the whole field, however small its cells get, and follow no snake. */
  readonly overview: boolean;
  /** The hunter whose distance field and path are written on the floor, counted round and round; null for none. */
  readonly hunterPlan: number | null;
  /** Number the columns and the rows. */
  readonly coordinates: boolean;
}

/** All that the pages know of the 3D scene. It follows its canvas's CSS size by itself. */
export interface Stage {
  configure(options: StageOptions): void;
  /** Draws one moment. The caller owns the animation loop. */
  draw(frame: Frame, nowMs: number): void;
  dispose(): void;
}
