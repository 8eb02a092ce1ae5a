import type { Quality } from "./stage.ts";

/** Says how much detail a scene is built with. */
export interface Detail {
  readonly anisotropy: number;
  /** Gives snakes raised scales, and computes light and shadow for each pixel instead of each vertex. */
  readonly richSurfaces: boolean;
  /** The number of faces around a snake's body. The head uses the same level of detail. */
  readonly sides: number;
  /** The share of grass, flowers and particles that is shown. */
  readonly abundance: number;
}

export const PLAIN: Detail = { anisotropy: 1, richSurfaces: false, sides: 6, abundance: 0.15 };
export const RICH: Detail = { anisotropy: 4, richSurfaces: true, sides: 12, abundance: 1 };

/** Lists the features of one quality setting. */
export interface QualityFeatures {
  readonly detail: Detail;
  readonly maxPixelRatio: number;
  readonly bloom: boolean;
  readonly multisampling: number;
}

export const QUALITY_FEATURES: Readonly<Record<Quality, QualityFeatures>> = {
  low: { detail: PLAIN, maxPixelRatio: 1, bloom: false, multisampling: 0 },
  medium: { detail: RICH, maxPixelRatio: 1.25, bloom: true, multisampling: 2 },
  high: { detail: RICH, maxPixelRatio: 2, bloom: true, multisampling: 4 },
};
