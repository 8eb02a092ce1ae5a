import type { Field } from "@zmeika/rules";
import { type BufferGeometry, Vector3 } from "three";
import { GARDEN } from "../../ui/palette.ts";
import type { Detail } from "../detail.ts";
import { noise, patches } from "../paint.ts";
import type { Batch, Placing } from "./batch.ts";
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
export const glowingSpots = (field: Field): Spot[] => scatter(field, 7.3, 1.25, 9);

/** A filter for spots that do not grow through any of `taken`. */
function clearOf(taken: readonly Spot[]): (spot: Spot) => boolean {
  return ({ at, size }) => taken.every((other) => at.distanceTo(other.at) > 0.7 * (size + other.size));
}

/** Each spot with two smaller ones beside it. */
function clustered(spots: readonly Spot[]): Spot[] {
  return spots.flatMap((spot) => [
    spot,
    { ...spot, at: new Vector3(0.7, 0, 0.45).add(spot.at), size: 0.62 * spot.size },
    { ...spot, at: new Vector3(-0.45, 0, 0.65).add(spot.at), size: 0.45 * spot.size },
  ]);
}

const inBed = ({ at }: Spot): boolean => patches(at.x * 0.8 + 3, at.z * 0.8) > 0.62;

interface Habit extends Pick<Placing, "sway" | "glow"> {
  /** It is built to face the camera, and may be turned only a little. */
  readonly facing?: boolean;
}

/** Neighbours tend to get the same model, so that colours come in drifts. */
function sow(batch: Batch, models: readonly BufferGeometry[], spots: readonly Spot[], habit: Habit): void {
  for (const { at, size, chance } of spots) {
    const model =
      models[Math.floor((0.75 * patches(at.z * 0.5, at.x * 0.5) + 0.25 * chance) * models.length)];
    if (model) batch.add(model, { at, size, turn: (habit.facing ? 1 : 40) * (chance - 0.5), ...habit });
  }
}

export function plant(batch: Batch, field: Field, { abundance, richSurfaces: rich }: Detail): void {
  // All of a large garden is drawn though little is in sight, so in software it must be sparser.
  const sparseness = rich ? 1 : Math.max(1, Math.sqrt((field.width + field.height) / 50));
  const spots = (spacing: number, largest: number, reach?: number): Spot[] =>
    scatter(field, spacing * sparseness, largest, reach);
  const thinning = 1 / Math.sqrt(abundance);
  const sides = rich ? 12 : 6;

  const glowing = clustered(glowingSpots(field));
  const bushes = spots(rich ? 3.7 : 5, 2.7)
    .filter((spot) => !inBed(spot))
    .filter(clearOf(glowing));
  const rocks = clustered(spots(7.9, 1.5).filter(clearOf(glowing)));
  const toadstools = clustered(spots(rich ? 4.6 : 8, 1.4, 7)).filter(
    clearOf([...glowing, ...bushes, ...rocks]),
  );
  sow(
    batch,
    GARDEN.foliage.map((colour) => bush(colour, rich ? 170 : 36)),
    bushes,
    { sway: 0.012 },
  );
  sow(batch, [rock(rich ? 1 : 0)], rocks, {});
  sow(batch, [mushroom("#e8552c", sides)], toadstools, { glow: 0.15, facing: true });
  sow(batch, [mushroom("#2888c8", sides)], glowing, { glow: 0.6, facing: true });
  for (const { at, size } of [...bushes, ...rocks]) batch.castShadow(at, 1.4 * size);

  const flowers = spots(0.72 * Math.sqrt(thinning), 1.05, rich ? 12 : 8)
    .filter(inBed)
    .filter(clearOf([...glowing, ...toadstools, ...rocks]));
  sow(batch, GARDEN.petals.map(flower), flowers, { sway: 0.06, glow: 0.22, facing: true });
  sow(batch, GARDEN.foliage.map(fern), spots(3.4 * thinning, 1.3, rich ? undefined : 9), { sway: 0.04 });
  sow(batch, GARDEN.grass.map(tuft), spots(0.66 * thinning, 0.95, rich ? undefined : 8), {
    sway: 0.09,
    facing: true,
  });
}
