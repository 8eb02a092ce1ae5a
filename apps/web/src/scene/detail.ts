import type { Quality } from "./stage.ts";

/** How finely a scene is built. */
export interface Detail {
  readonly anisotropy: number;
  /** Raised scales, and light and shadow worked out for each pixel and not each vertex. */
  readonly richSurfaces: boolean;
  /** Faces round a snake's body; its head is as fine. */
  readonly sides: number;
  /** The share of grass, flowers and particles that is shown. */
  readonly abundance: number;
}

export const PLAIN: Detail = { anisotropy: 1, richSurfaces: false, sides: 6, abundance: 0.15 };
export const RICH: Detail = { anisotropy: 4, richSurfaces: true, sides: 12, abundance: 1 };

/** What a quality level pays for. */
export interface Level {
  readonly detail: Detail;
  readonly maxPixelRatio: number;
  readonly bloom: boolean;
  readonly multisampling: number;
}

export const LEVELS: Readonly<Record<Quality, Level>> = {
  low: { detail: PLAIN, maxPixelRatio: 1, bloom: false, multisampling: 0 },
  medium: { detail: RICH, maxPixelRatio: 1.25, bloom: true, multisampling: 2 },
  high: { detail: RICH, maxPixelRatio: 2, bloom: true, multisampling: 4 },
};
