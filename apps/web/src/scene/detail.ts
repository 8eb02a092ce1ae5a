import type { Quality } from "./stage.ts";

/** What a quality level pays for. */
export interface Detail {
  readonly maxPixelRatio: number;
  /** 0 leaves shadow maps out; snakes then get a flat shadow. */
  readonly shadowMapSize: number;
  readonly bloom: boolean;
  readonly multisampling: number;
  readonly anisotropy: number;
  /** Bump maps and a clear coat. */
  readonly richSurfaces: boolean;
  /** Faces round a snake's body; its head is as fine. */
  readonly sides: number;
}

export const DETAIL: Readonly<Record<Quality, Detail>> = {
  low: {
    maxPixelRatio: 1,
    shadowMapSize: 0,
    bloom: false,
    multisampling: 0,
    anisotropy: 1,
    richSurfaces: false,
    sides: 6,
  },
  medium: {
    maxPixelRatio: 1.5,
    shadowMapSize: 1024,
    bloom: true,
    multisampling: 2,
    anisotropy: 4,
    richSurfaces: true,
    sides: 12,
  },
  high: {
    maxPixelRatio: 2,
    shadowMapSize: 2048,
    bloom: true,
    multisampling: 4,
    anisotropy: 8,
    richSurfaces: true,
    sides: 14,
  },
};
