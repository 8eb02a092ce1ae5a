import { type BufferGeometry, type Color, Vector3 } from "three";
import { noise, pick, styleOf } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import { beyondWall, postsRound } from "../../terrain/layout.ts";
import { type Course, layMasonry } from "../../terrain/masonry.ts";
import { bright } from "../../terrain/models.ts";
import { bird, bush, fern, flower, butterfly, puff, reeds, tuft } from "../../terrain/plants.ts";
import { clustered, inBeds, type Scenery } from "../../terrain/scenery.ts";
import { basket, beehive, bridge, carp, duck, fencePost, lilyPad, riverStone, tree, WOOD } from "./models.ts";
import { BANK, streamAt, WATER_LEVEL } from "./stream.ts";
import { LAWN } from "./surfaces.ts";

const FLOWERS = ["#ffffff", "#ffd830", "#88a8ff", "#ff88b8"];

const timber =
  (shade: number) =>
  (_: Vector3, random: number): Color =>
    bright(WOOD, shade * (0.9 + 0.3 * random));

const BEAMS: readonly Course[] = [
  { bottom: -0.1, top: 0.3, thickness: 0.46, stoneLength: 3.5, unevenness: 0.02, colourAt: timber(1.1) },
  {
    bottom: BANK - 0.1,
    top: -0.08,
    thickness: 0.56,
    stoneLength: 1.1,
    unevenness: 0.05,
    colourAt: timber(0.8),
  },
];

export function* furnish(scenery: Scenery): Steps {
  yield* layMasonry(scenery, BEAMS);
  const post = fencePost();
  for (const at of postsRound(scenery.field, 3.5, 0.3)) scenery.put(post, { at });
  for (const side of [-1, 1]) yield* span(scenery, side);
  yield* plant(scenery);
  yield* addStreamLife(scenery);
  yield* addSkyLife(scenery);
  if (scenery.isRich && !scenery.wilds) {
    const spacing = Math.max(0.62, Math.sqrt(scenery.field.width * scenery.field.height) / 70);
    yield* scenery.scatter(
      LAWN.map((colour) => tuft(styleOf(bright(colour, 1.32)), 3)),
      scenery.floorSpots(spacing, 0.32),
      { sway: 0.16, facing: true },
    );
  }
}

export function* decorateWorld(scenery: Scenery): Steps {
  const { thinning, isRich } = scenery;
  const sapling = (colour: string, fleck: string): BufferGeometry =>
    tree(colour, fleck, false).scale(0.95, 0.7, 0.95);
  yield* scenery.scatter(
    [basket("#ffb428"), sapling("#f890c0", "#ffc0dc"), beehive("#ffc838"), sapling("#58b040", "#a0d858")],
    scenery.wallSpots(0.2, 0.55),
    { facing: true },
  );
  yield* scenery.scatter(
    ["#5ca040", "#489048"].map((colour) => tuft(colour)),
    scenery.floorSpots(0.7 * thinning ** 0.6, 0.36),
    { sway: 0.2, facing: true },
  );
  yield* scenery.scatter(
    FLOWERS.map((colour) => flower(colour)),
    scenery.floorSpots(0.55 * thinning ** 0.6, 0.4).filter(inBeds(0.16)),
    { sway: 0.1, facing: true },
  );
  yield* scenery.scatter([fern("#58a840")], scenery.floorSpots(3.7, 0.38), { sway: 0.05 });
  yield* scenery.scatter([riverStone(0)], clustered(scenery.floorSpots(isRich ? 4.1 : 6, 0.13)));
  const wings = butterfly("#fff8e0");
  for (const { at, chance } of scenery.floorSpots(7, 1))
    scenery.creatures.push({
      model: wings,
      at: at.setY(0.8),
      size: 0.16,
      radius: 1.2,
      pace: 0.6,
      chance,
      wander: 0.4,
      beat: [17, 0.9, 0, 0],
    });
}

/** Adds a bridge over the stream, on the left or the right of the field. */
function* span(scenery: Scenery, side: number): Steps {
  const { width, height } = scenery.field;
  const z = height * (side < 0 ? 0.27 : -0.1);
  const { out, half } = streamAt(side * (width / 2 + 4), z);
  const at = new Vector3(side * (width / 2 + out), BANK, z);
  scenery.put(bridge(2 * half + 1.4), { at });
  for (let along = -half - 2; along <= half + 2; along++) scenery.claim(at.clone().setX(at.x + along), 1.4);
  yield;
}

function* plant(scenery: Scenery): Steps {
  const { isRich, thinning } = scenery;
  const trees = [];
  for (const [colour, fleck, fruit] of [
    ["#f890c0", "#ffc0dc"],
    ["#58b040", "#88cc48", "#ffb428"],
    ["#f0b0d0", "#f4dcec"],
    ["#48a448", "#70c050", "#f8f060"],
  ] as const) {
    trees.push(tree(colour, fleck, isRich, fruit));
    yield;
  }
  const orchard = scenery
    .spots(isRich ? 3.9 : 5.2, 2.9, { tall: 1.7, reach: 16 })
    .filter(({ size }) => size > 1.5);
  yield* scenery.scatter(trees, orchard, { sway: 0.012, claims: 0.55 });
  yield* scenery.scatter(
    [beehive("#ffc838"), basket("#ffb428"), beehive("#78c0e8"), basket("#e8e858")],
    scenery.spots(isRich ? 4.3 : 6.5, 1.25, { reach: 10 }),
    { facing: true, claims: 0.9 },
  );
  yield* scenery.scatter(
    ["#f0f8e0", "#c8a0ff"].map((blossom) =>
      isRich ? bush("#50b048", 70, blossom) : puff("#48a048", blossom),
    ),
    scenery.spots(isRich ? 3.3 : 7, 1.1),
    { sway: 0.02, claims: 0.7 },
  );
  const sunflowers = scenery
    .spots(0.85 * thinning ** 1.2, 1.7, { reach: 13 })
    .filter(inBeds(0.08, 9))
    .filter(({ size }) => size > 1);
  yield* scenery.scatter([flower("#ffc818", "#583010", 11)], sunflowers, {
    sway: 0.05,
    facing: true,
    claims: 0.3,
  });
  yield* scenery.scatter(
    FLOWERS.map((colour) => flower(colour)),
    scenery.spots(0.62 * thinning, 0.7, { reach: isRich ? 12 : 7.5 }).filter(inBeds(0.3)),
    { sway: 0.08, facing: true },
  );
  const grass = scenery.spots(0.7 * thinning, 0.6, { reach: isRich ? 13 : 6.5 });
  const isAtWater = ({ at }: { at: Vector3 }): boolean => at.y < WATER_LEVEL + 0.16;
  yield* scenery.scatter(
    ["#88d050", "#68c058"].map((colour) => tuft(colour)),
    grass.filter((spot) => !isAtWater(spot)),
    { sway: 0.12, facing: true },
  );
  yield* scenery.scatter(
    [reeds()],
    scenery
      .spots(0.5 * thinning ** 1.3, 1)
      .filter(isAtWater)
      .filter(inBeds(0.35, 1)),
    { sway: 0.07, facing: true },
  );
  yield* scenery.scatter(
    [riverStone(isRich ? 1 : 0)],
    clustered(scenery.spots(isRich ? 1.7 : 2.6, 0.6).filter(isAtWater)),
  );
}

function* addStreamLife(scenery: Scenery): Steps {
  const { creatures, motes, isRich } = scenery;
  const deep = (spacing: number): ReturnType<Scenery["spots"]> =>
    scenery.spots(spacing, 1, { afloat: true, tall: 0.3 }).filter(({ at }) => {
      const { out, half } = streamAt(at.x, at.z);
      return Math.abs(beyondWall(scenery.field, at.x, at.z) - out) < half - 1.35;
    });
  const mallard = duck("#a88860", "#188858");
  const white = duck("#ffffff", "#ffffff");
  const duckling = duck("#ffe048", "#ffe048");
  const fish = carp();
  for (const { at, chance } of deep(isRich ? 3.6 : 5)) {
    const swim = { at, radius: 0.85, pace: 0.35, beat: [3, 0, 0.05, 0.08] } as const;
    creatures.push({ ...swim, model: chance < 0.5 ? mallard : white, size: 0.95, chance });
    if (isRich)
      for (const behind of [0.16, 0.26])
        creatures.push({ ...swim, model: duckling, size: 0.42, chance: chance - behind });
    scenery.claim(at, 1.5);
  }
  yield;
  for (const { at, chance } of deep(isRich ? 2.5 : 4.5))
    creatures.push({
      model: fish,
      at: at.setY(WATER_LEVEL + 0.01),
      size: 0.9,
      radius: 0.8,
      pace: chance < 0.5 ? 0.6 : -0.7,
      chance,
      beat: [6, 0, 0.3, 0],
    });
  const pads = scenery.spots(isRich ? 0.95 : 1.8, 0.9, { afloat: true, tall: 0.3 }).filter(inBeds(0.3, 6));
  yield* scenery.scatter([lilyPad(false), lilyPad(true), lilyPad(false), lilyPad(false)], pads, {
    sway: 0.3,
  });
  for (const { at, chance } of scenery.spots(2.2 * scenery.thinning ** 1.4, 1, { afloat: true })) {
    motes.push({
      shape: "ring",
      at: at.clone().setY(WATER_LEVEL + 0.02),
      size: 1.7,
      colour: "#fff",
      strength: 0.3,
      chance,
      life: 3 + 2 * chance,
      growth: 1,
      isFlat: true,
    });
    motes.push({
      shape: "star",
      at,
      size: 0.45,
      colour: "#fff",
      strength: 1.1,
      chance: noise(chance),
      life: 1.3 + chance,
      wander: 0.5,
      growth: 0.7,
    });
  }
  yield;
}

function* addSkyLife(scenery: Scenery): Steps {
  const { creatures, motes, field } = scenery;
  const butterflies = ["#ffa028", "#68b8ff", "#fff8e0"].map(butterfly);
  for (const { at, chance } of scenery.spots(4.4, 1, { reach: 10 })) {
    const model = butterflies[Math.floor(3 * chance)];
    if (model)
      creatures.push({
        model,
        at: at.setY(at.y + 1.4),
        size: 0.3,
        radius: 0.7,
        pace: 0.7 + chance,
        chance,
        wander: 0.3,
        beat: [15, 0.9, 0, 0],
        glow: 0.5,
      });
  }
  const dove = bird("#ffffff", "#c8d4e8");
  for (const side of [-1, 1])
    creatures.push({
      model: dove,
      at: new Vector3(side * (field.width / 2 + 7), 5, side * 2),
      size: 0.75,
      radius: 4,
      pace: 0.45 * side,
      chance: 0.3 * side,
      wander: 0.5,
      beat: [8, 0.55, 0, 0],
      glow: 0.5,
    });
  yield;
  for (const { at, chance } of scenery.skySpots(scenery.isRich ? 2.5 : 3))
    motes.push({
      shape: "petal",
      at: at.setY(4.5),
      size: 0.27,
      colour: pick(["#ffc0d8", "#fff0f4"], noise(chance)),
      strength: 1,
      chance,
      life: 8,
      travel: [-5, -5, 2],
      wander: 0.6,
      spin: 2,
    });
}
