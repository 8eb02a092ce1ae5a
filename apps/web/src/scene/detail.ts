import type { Quality } from "./stage.ts";

/** What a quality level pays for. */
export interface Detail {
  readonly maxPixelRatio: number;
  readonly bloom: boolean;
  readonly multisampling: number;
  readonly anisotropy: number;
  /** Raised scales, and light worked out for each pixel and not each vertex. */
  readonly richSurfaces: boolean;
  /** Faces round a snake's body; its head is as fine. */
  readonly sides: number;
  /** The share of grass, flowers and particles that is shown. */
  readonly abundance: number;
}

export const DETAIL: Readonly<Record<Quality, Detail>> = {
  low: {
    maxPixelRatio: 1,
    bloom: false,
    multisampling: 0,
    anisotropy: 1,
    richSurfaces: false,
    sides: 6,
    abundance: 0.15,
  },
  medium: {
    maxPixelRatio: 1.5,
    bloom: true,
    multisampling: 2,
    anisotropy: 4,
    richSurfaces: true,
    sides: 10,
    abundance: 0.55,
  },
  high: {
    maxPixelRatio: 2,
    bloom: true,
    multisampling: 4,
    anisotropy: 8,
    richSurfaces: true,
    sides: 14,
    abundance: 1,
  },
};
