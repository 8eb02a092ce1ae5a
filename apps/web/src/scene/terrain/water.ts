import { Color, MathUtils } from "three";
import { rgb } from "../paint.ts";
import type { Nature } from "../places/nature.ts";
import { valueNoise, fractalNoise, fillByPixel } from "./brushes.ts";

const FOAM = rgb("#f0fff4");
const SHALLOWS = rgb("#6fe0d0");
const DEEP = rgb("#1f8fc8");

/** Returns the pattern of bright lines that sunlight makes on a sandy river bed. */
function threads(u: number, v: number, period: number): number {
  const bent = valueNoise(u + 0.06 * valueNoise(u, v, 5), v + 0.06 * valueNoise(v, u, 5), period);
  return 1 - MathUtils.smoothstep(Math.abs(bent - 0.5), 0, 0.07);
}

/** Describes clear, sunlit water with its surface at `level`. */
export function sunlitWater(level: number): NonNullable<Nature["water"]> {
  return {
    level,
    cells: 7,
    pixels: 256,
    wobble: 0.14,
    paint: (pen) =>
      fillByPixel(pen, 7, 192, (u, v, colour) =>
        colour.setScalar(0.74 + 0.14 * fractalNoise(u, v, 4) + 0.1 * threads(u, v, 7)),
      ),
    sheen: {
      cells: 6,
      pixels: 192,
      paint: (pen) =>
        fillByPixel(pen, 6, 192, (u, v, colour) => colour.setScalar(threads(v, u, 6) * valueNoise(u, v, 4))),
      drift: [0.12, -0.3],
      warp: 0.035,
      gleam: 0.3,
      dim: 0,
    },
    tintAt: (depth) =>
      new Color()
        .lerpColors(FOAM, SHALLOWS, MathUtils.smoothstep(depth, -0.08, 0.14))
        .lerp(DEEP, MathUtils.smoothstep(depth, 0.1, 0.75)),
  };
}
