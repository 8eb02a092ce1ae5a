import type { Field } from "@zmeika/rules";
import { Vector3 } from "three";
import { GARDEN } from "../../palette.ts";
import type { Detail } from "../detail.ts";
import { noise, patches } from "../paint.ts";
import type { Batch } from "./batch.ts";
import { beyondWall, gardenReach, headroom } from "./layout.ts";
import { SLAB_HEIGHT } from "./masonry.ts";
import { bush, fern, flower, mushroom, rock, tuft } from "./props.ts";

export interface Spot {
  readonly at: Vector3;
  readonly size: number;
  readonly chance: number;
}

/** Places on a jittered grid, `spacing` apart, for props of up to `largest` that hide no cell. */
export function scatter(field: Field, spacing: number, largest: number, reach = gardenReach(field)): Spot[] {
  const spots: Spot[] = [];
  for (let gridZ = -field.height / 2 - reach; gridZ < field.height / 2 + reach; gridZ += spacing) {
    for (let gridX = -field.width / 2 - reach; gridX < field.width / 2 + reach; gridX += spacing) {
      const chance = (salt: number): number => noise(gridX + salt * largest, gridZ + salt);
      const [x, z] = [gridX + spacing * chance(1), gridZ + spacing * chance(2)];
      const out = beyondWall(field, x, z);
      // Things grow larger away from the wall, and so frame the field.
      const size = Math.min(largest * (0.55 + 0.45 * chance(3)), 0.3 + 0.45 * out);
      if (out < 0.7 + 0.5 * size || out > reach || 1.1 * size - SLAB_HEIGHT > headroom(field, x, z, size))
        continue;
      spots.push({ at: new Vector3(x, -SLAB_HEIGHT, z), size, chance: chance(4) });
    }
  }
  return spots;
}

/** Where mushrooms glow in the dark. */
export const glowingSpots = (field: Field): Spot[] => scatter(field, 7.3, 1.25, 11);

export function plant(batch: Batch, field: Field, { abundance, richSurfaces }: Detail): void {
  const thinned = (spacing: number): number => spacing / Math.sqrt(abundance);
  const sides = richSurfaces ? 12 : 6;
  const sow = (
    models: ReturnType<typeof tuft>[],
    spots: Spot[],
    look: { sway?: number; glow?: number },
    turns = 40,
  ): void => {
    for (const { at, size, chance } of spots) {
      const model =
        models[Math.floor((0.75 * patches(at.z * 0.5, at.x * 0.5) + 0.25 * chance) * models.length)];
      if (model) batch.add(model, { at, size, turn: turns * (chance - 0.5), ...look });
    }
  };
  const clustered = (spots: Spot[]): Spot[] =>
    spots.flatMap((spot) => [
      spot,
      { ...spot, at: new Vector3(0.7, 0, 0.45).add(spot.at), size: 0.62 * spot.size },
      { ...spot, at: new Vector3(-0.45, 0, 0.65).add(spot.at), size: 0.45 * spot.size },
    ]);
  const inBeds = ({ at }: Spot): boolean => patches(at.x * 0.8 + 3, at.z * 0.8) > 0.62;

  sow(GARDEN.grass.map(tuft), scatter(field, thinned(0.66), 0.95), { sway: 0.09 }, 1);
  sow(
    GARDEN.petals.map(flower),
    scatter(field, thinned(0.72), 1.05, 11).filter(inBeds),
    { sway: 0.06, glow: 0.3 },
    1,
  );
  sow(GARDEN.foliage.map(fern), scatter(field, thinned(3.4), 1.3), { sway: 0.04 });
  const bushes = GARDEN.foliage.map((colour) => bush(colour, richSurfaces ? 190 : 30));
  sow(
    bushes,
    scatter(field, richSurfaces ? 4.3 : 5.5, 2.7).filter((spot) => !inBeds(spot)),
    { sway: 0.012 },
  );
  sow([rock(richSurfaces ? 1 : 0)], clustered(scatter(field, 7.9, 1.5)), {});
  sow(
    [mushroom("#e8552c", sides)],
    clustered(scatter(field, richSurfaces ? 6.1 : 9, 1.4, 7)),
    { glow: 0.15 },
    1,
  );
  sow([mushroom("#2888c8", sides)], clustered(glowingSpots(field)), { glow: 0.6 }, 1);
}
