import type { Field } from "@zmeika/rules";
import { Color, MathUtils, Vector3 } from "three";
import { patches } from "../paint.ts";
import { beyondWall, gardenReach } from "./layout.ts";

const MOON = new Vector3(0.36, 0.85, -0.2).normalize();
const WARM = new Color(1.45, 0.7, 0.1);

export interface Lamp {
  readonly at: Vector3;
  readonly reach: number;
  readonly colour: Color;
}

const halfCellKey = (x: number, z: number): number => Math.round(2 * x) * 4096 + Math.round(2 * z);

export const warmLamp = (at: Vector3, reach: number): Lamp => ({ at, reach, colour: WARM });

/** The light on whatever stands still. It is baked into vertices once, so lamps cost nothing to draw. */
export class Light {
  readonly #field: Field;
  readonly #lamps: readonly Lamp[];
  /** How dark the ground is, by half cell. */
  readonly #shade = new Map<number, number>();
  readonly #nearby = new Map<number, readonly Lamp[]>();
  readonly #result = new Color();

  constructor(field: Field, lamps: readonly Lamp[]) {
    this.#field = field;
    this.#lamps = lamps;
  }

  /** Darkens the ground round a prop, for whatever is lit from now on. */
  castShadow(at: Vector3, radius: number): void {
    for (let dz = -radius; dz <= radius; dz += 0.5) {
      for (let dx = -radius; dx <= radius; dx += 0.5) {
        const key = halfCellKey(at.x + dx - 0.12 * radius, at.z + dz + 0.15 * radius);
        const depth = 0.75 * (1 - MathUtils.smoothstep(Math.hypot(dx, dz), 0.5 * radius, radius));
        this.#shade.set(key, Math.max(depth, this.#shade.get(key) ?? 0));
      }
    }
  }

  /** The result lasts until the next call. */
  on({ x, y, z }: Vector3, normal: Vector3): Color {
    const dapple = 0.62 + 0.6 * patches(x * 0.45, z * 0.45);
    const moon = Math.max(0, normal.dot(MOON)) * dapple;
    const night = 1 - 0.72 * MathUtils.smoothstep(beyondWall(this.#field, x, z), 0, gardenReach(this.#field));
    const light = this.#result.setRGB(
      (0.24 + 0.3 * moon) * night ** 1.5,
      (0.32 + 0.42 * moon) * night,
      (0.52 + 0.48 * moon) * night ** 0.6,
    );
    for (const { at, reach, colour } of this.#lampsNear(x, z)) {
      const dx = at.x - x;
      const dy = at.y - y;
      const dz = at.z - z;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared > reach * reach) continue;
      const distance = Math.sqrt(squared) + 1e-3;
      const facing = (dx * normal.x + dy * normal.y + dz * normal.z) / distance;
      const strength = (1 - distance / reach) ** 2 * (0.7 + 0.45 * facing);
      light.r += colour.r * strength;
      light.g += colour.g * strength;
      // A warm lamp drowns the blue of the night, as it does to the eye.
      light.b += (colour.b - 0.35 * light.b) * strength;
    }
    return y < -0.3 ? light.multiplyScalar(1 - (this.#shade.get(halfCellKey(x, z)) ?? 0)) : light;
  }

  /** Remembered by patch of ground: a large garden has a hundred lamps and half a million vertices. */
  #lampsNear(x: number, z: number): readonly Lamp[] {
    const key = halfCellKey(x / 8, z / 8);
    let lamps = this.#nearby.get(key);
    if (!lamps) {
      lamps = this.#lamps.filter(({ at, reach }) => Math.hypot(at.x - x, at.z - z) < reach + 6);
      this.#nearby.set(key, lamps);
    }
    return lamps;
  }
}
