import { Color, Vector3 } from "three";
import type { Sunlight, Triple } from "../places/nature.ts";

export interface Lamp {
  readonly at: Vector3;
  readonly reach: number;
  readonly colour: Triple;
}

export const FIRELIGHT: Triple = [1.45, 0.7, 0.1];
export const UP = new Vector3(0, 1, 0);
const PATCH = 4;

/** The light on objects that stand still. It is baked into their vertices once, so lamps cost nothing to draw. */
export class Light {
  readonly #sun: Sunlight;
  readonly #toSun: Vector3;
  readonly #lamps: readonly Lamp[];
  readonly #nearby = new Map<number, readonly Lamp[]>();
  readonly #result = new Color();

  constructor(sun: Sunlight, lamps: readonly Lamp[]) {
    this.#sun = sun;
    this.#toSun = new Vector3(...sun.from).normalize();
    this.#lamps = lamps;
  }

  /** The returned colour is reused, so it is valid only until the next call. */
  on({ x, y, z }: Vector3, normal: Vector3): Color {
    const { direct, sky } = this.#sun;
    const sunlit = Math.max(0, normal.dot(this.#toSun));
    const open = 0.8 + 0.2 * normal.y;
    const light = this.#result;
    light.r = sky[0] * open + direct[0] * sunlit;
    light.g = sky[1] * open + direct[1] * sunlit;
    light.b = sky[2] * open + direct[2] * sunlit;
    for (const { at, reach, colour } of this.#lampsNear(x, z)) {
      const dx = at.x - x;
      const dy = at.y - y;
      const dz = at.z - z;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared > reach * reach) continue;
      const distance = Math.sqrt(squared) + 1e-3;
      const facing = (dx * normal.x + dy * normal.y + dz * normal.z) / distance;
      const strength = (1 - distance / reach) ** 2 * (0.7 + 0.45 * facing);
      light.r += colour[0] * strength;
      light.g += colour[1] * strength;
      // A warm lamp removes some of the night's blue, as it seems to in real life.
      light.b += (colour[2] - 0.35 * light.b) * strength;
    }
    return light;
  }

  /**
   * Lamps are cached for each patch of ground, because a large garden has a hundred lamps and half a million
   * vertices.
   */
  #lampsNear(x: number, z: number): readonly Lamp[] {
    const key = Math.round(x / PATCH) * 4096 + Math.round(z / PATCH);
    let lamps = this.#nearby.get(key);
    if (!lamps) {
      lamps = this.#lamps.filter(({ at, reach }) => Math.hypot(at.x - x, at.z - z) < reach + 1.5 * PATCH);
      this.#nearby.set(key, lamps);
    }
    return lamps;
  }
}
