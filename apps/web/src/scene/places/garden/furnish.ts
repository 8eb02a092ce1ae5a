import type { Color, Vector3 } from "three";
import { noise, patches, pick, rgb } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import { postsRound } from "../../terrain/layout.ts";
import { FIRELIGHT } from "../../terrain/light.ts";
import { type Course, layMasonry } from "../../terrain/masonry.ts";
import { bush, fern, flower, butterfly, tuft } from "../../terrain/plants.ts";
import { clustered, inBeds, type Scenery, type Spot } from "../../terrain/scenery.ts";
import { FLAME, hedgehog, lantern, lanternGlass, mossyRock, mushroom, SLAB, TIMBER } from "./models.ts";
import { GRASS, MOSS_GREEN, PETALS } from "./surfaces.ts";

/** The floor is raised this many cells above the lawn. */
export const SLAB_HEIGHT = 1.3;
const FOLIAGE = ["#2f9a58", "#238a6c", "#5aae48"];
const FLAME_HEIGHT = 0.95;
const FOXFIRE = [0.05, 0.45, 1] as const;

const mossy =
  (colour: string) =>
  ({ x, y, z }: Vector3, random: number): Color =>
    rgb(colour)
      .lerp(rgb(TIMBER), 0.2 * noise(random))
      .multiplyScalar(0.72 + 0.33 * random)
      .lerp(rgb(MOSS_GREEN), 0.7 * Math.max(0, 2 * patches(x, 3 * (y + z)) - 1.1));

const COURSES: readonly Course[] = [
  {
    bottom: -0.1,
    top: 0.34,
    thickness: 0.66,
    stoneLength: 1.15,
    unevenness: 0.11,
    colourAt: mossy("#bcb8b4"),
  },
  { bottom: -0.7, top: -0.08, thickness: 0.74, stoneLength: 1.7, unevenness: 0, colourAt: mossy(SLAB) },
  {
    bottom: -SLAB_HEIGHT,
    top: -0.68,
    thickness: 0.86,
    stoneLength: 2.3,
    unevenness: 0,
    colourAt: mossy(SLAB),
  },
];

export function* furnish(scenery: Scenery): Steps {
  yield* layMasonry(scenery, COURSES);
  hangLanterns(scenery);
  yield* plant(scenery);
  releaseFireflies(scenery, scenery.spots(3.4, 1, { reach: 12 }));
  for (const { at, chance } of scenery.skySpots(5))
    scenery.motes.push({
      shape: "petal",
      at: at.setY(5),
      size: 0.26,
      colour: "#ffb0d0",
      strength: 0.9,
      chance,
      life: 9,
      travel: [3, -5.6, 1.5],
      wander: 0.6,
      spin: 1.6,
    });
}

export function* decorateWorld(scenery: Scenery): Steps {
  const { thinning, isRich } = scenery;
  const sides = isRich ? 12 : 6;
  const frame = lantern(0.6);
  const glass = lanternGlass();
  const wallTops = scenery.wallSpots(0.3, 0.5);
  for (const { at, chance } of wallTops.filter((spot) => spot.chance < 0.4)) {
    const flame = at.clone().setY(0.72);
    scenery.put(frame, { at: flame, size: 0.55 });
    scenery.put(glass, { at: flame, size: 0.55, glow: 1 });
    scenery.lamps.push({ at: flame, reach: 4.5, colour: FIRELIGHT });
    scenery.motes.push({ shape: "glow", at: flame, size: 2, colour: FLAME, strength: 0.5, chance });
  }
  yield* scenery.scatter(
    [mushroom("#e8552c", sides), mushroom("#2888c8", sides)],
    clustered(wallTops.filter(({ chance }) => chance >= 0.4)),
    { glow: 0.4, facing: true },
  );
  yield* scenery.scatter(
    GRASS.map((colour) => tuft(colour)),
    scenery.floorSpots(0.8 * thinning ** 0.6, 0.36),
    { sway: 0.2, facing: true },
  );
  yield* scenery.scatter(
    PETALS.map((colour) => flower(colour)),
    scenery.floorSpots(0.6 * thinning ** 0.6, 0.42).filter(inBeds(0.16)),
    { sway: 0.1, glow: 0.15, facing: true },
  );
  yield* scenery.scatter(FOLIAGE.map(fern), scenery.floorSpots(3.1, 0.42), { sway: 0.05 });
  yield* scenery.scatter([mushroom("#2888c8", 6)], clustered(scenery.floorSpots(5.5, 0.3)), {
    glow: 0.6,
    facing: true,
  });
  releaseFireflies(scenery, scenery.floorSpots(5, 1));
}

function hangLanterns(scenery: Scenery): void {
  const post = lantern(SLAB_HEIGHT + FLAME_HEIGHT);
  const glass = lanternGlass();
  const moth = butterfly("#fff0d0");
  for (const at of postsRound(scenery.field, 10, 0.6, FLAME_HEIGHT)) {
    const chance = noise(at.x, at.z);
    scenery.put(post, { at });
    scenery.put(glass, { at, glow: 1 });
    scenery.lamps.push({ at, reach: 8, colour: FIRELIGHT });
    scenery.motes.push({
      shape: "glow",
      at,
      size: scenery.isRich ? 4 : 3,
      colour: FLAME,
      strength: 0.6,
      chance,
    });
    scenery.creatures.push({
      model: moth,
      at: at.clone().setY(1.6),
      size: 0.2,
      radius: 0.6,
      pace: 2 + chance,
      chance,
      wander: 0.15,
      beat: [26, 0.9, 0, 0],
      glow: 1,
    });
  }
}

function* plant(scenery: Scenery): Steps {
  const { isRich, thinning } = scenery;
  const sides = isRich ? 12 : 6;
  const inBed = inBeds(0.33);
  const near = isRich ? {} : { reach: 9 };

  const glowing = scenery.spots(7.3, 1.25, { reach: 9 });
  for (const { at } of glowing)
    scenery.lamps.push({ at: at.clone().setY(-0.4), reach: 3.4, colour: FOXFIRE });
  yield* scenery.scatter([mushroom("#2888c8", sides)], clustered(glowing), {
    glow: 0.6,
    facing: true,
    claims: 1.6,
  });
  const walker = hedgehog();
  for (const { at, chance } of scenery.spots(isRich ? 9.1 : 16, 1.5, { reach: 6, tall: 0.5 })) {
    scenery.creatures.push({
      model: walker,
      at,
      size: 0.9,
      radius: 0.8,
      pace: chance < 0.5 ? 0.4 : -0.35,
      chance,
      beat: [9, 0, 0, 0.08],
      glow: 0.35,
    });
    scenery.claim(at, 2);
  }
  yield;
  const bushes = [];
  for (const colour of FOLIAGE) {
    bushes.push(bush(colour, isRich ? 150 : 36));
    yield;
  }
  yield* scenery.scatter(
    bushes,
    scenery.spots(isRich ? 3.7 : 5, 2.7).filter((spot) => !inBed(spot)),
    { sway: 0.012, claims: 0.7 },
  );
  yield* scenery.scatter([mossyRock(isRich ? 1 : 0)], clustered(scenery.spots(7.9, 1.5)), { claims: 0.9 });
  yield* scenery.scatter(
    [mushroom("#e8552c", sides)],
    clustered(scenery.spots(isRich ? 4.6 : 8, 1.4, { reach: 7 })),
    {
      glow: 0.15,
      facing: true,
      claims: 0.7,
    },
  );
  const flowers = scenery.spots(0.72 * Math.sqrt(thinning), 1.05, { reach: isRich ? 12 : 8 }).filter(inBed);
  yield* scenery.scatter(
    PETALS.map((colour) => flower(colour)),
    flowers,
    { sway: 0.06, glow: 0.22, facing: true },
  );
  yield* scenery.scatter(FOLIAGE.map(fern), scenery.spots(3.4 * thinning, 1.3, near), { sway: 0.04 });
  yield* scenery.scatter(
    GRASS.map((colour) => tuft(colour)),
    scenery.spots(0.72 * thinning, 0.95, { reach: isRich ? 14 : 8 }),
    { sway: 0.09, facing: true },
  );
}

function releaseFireflies({ motes }: Scenery, spots: readonly Spot[]): void {
  for (const { at, chance } of spots) {
    const fly = {
      shape: "glow",
      at: at.clone().setY(0.5),
      colour: pick(["#d8ff70", "#f0ff90"], chance),
      chance,
      life: 3 + 2 * chance,
      wander: 0.7,
    } as const;
    motes.push({ ...fly, size: 1.2, strength: 0.45 }, { ...fly, size: 0.3, strength: 3.5 });
  }
}
