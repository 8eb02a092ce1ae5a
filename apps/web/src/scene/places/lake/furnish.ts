import { type Color, MathUtils, Vector3 } from "three";
import { noise, rgb } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import { postsRound } from "../../terrain/layout.ts";
import { type Course, layMasonry } from "../../terrain/masonry.ts";
import { bright, times } from "../../terrain/models.ts";
import { tuft } from "../../terrain/plants.ts";
import { clustered, inBeds, type Scenery } from "../../terrain/scenery.ts";
import {
  cabin,
  cabinWindows,
  crystals,
  fir,
  igloo,
  lampGlass,
  lampPost,
  penguin,
  snowman,
  snowyRock,
  WINDOW,
} from "./models.ts";
import { heightAt, ICE_LEVEL } from "./shore.ts";

const LAMP_HEIGHT = 1.25;
const LAMPLIGHT = [0.7, 0.3, 0] as const;
const GEMS = ["#58e8ff", "#b088ff"];

const glacial = ({ y }: Vector3, random: number): Color =>
  bright("#58b4f0", 0.9 + 0.3 * random).lerp(rgb("#d8f4ff"), 0.7 * MathUtils.smoothstep(y, 0.1, 0.45));

const BLOCKS: readonly Course[] = [
  {
    bottom: -0.1,
    top: 0.44,
    thickness: 0.62,
    stoneLength: 0.95,
    unevenness: 0.16,
    glow: 0.55,
    colourAt: glacial,
  },
];

export function* furnish(scenery: Scenery): Steps {
  yield* layMasonry(scenery, BLOCKS);
  lightLamps(scenery);
  yield* settle(scenery);
  yield* plant(scenery);
  for (const { at, chance } of scenery.skySpots(1.35))
    scenery.motes.push({
      shape: "dot",
      at: at.setY(6),
      size: 0.09 + 0.1 * noise(chance),
      colour: "#f0f8ff",
      strength: 0.9,
      chance,
      life: 7 + 3 * noise(chance, 1),
      travel: [2.5, -6, 1],
      wander: 0.4,
    });
  yield;
  for (const { at, chance } of scenery.spots(1.9 * scenery.thinning, 1, { tall: 0 }))
    scenery.motes.push({
      shape: "star",
      at,
      size: 0.4,
      colour: "#d8f0ff",
      strength: 1,
      chance,
      life: 1.5 + 2 * chance,
      growth: 0.8,
    });
}

export function* decorateWorld(scenery: Scenery): Steps {
  const { thinning, isRich } = scenery;
  const sides = isRich ? 10 : 6;
  const sapling = fir("#288870", isRich ? 14 : 8).scale(1.3, 0.8, 1.3);
  yield* scenery.scatter([sapling, snowman(sides), sapling, snowyRock(0)], scenery.wallSpots(0.25, 0.48), {
    facing: true,
    glow: 0.2,
  });
  yield* scenery.scatter(
    [tuft("#c0c8d0"), tuft("#90a8c0")],
    scenery.floorSpots(0.7 * thinning ** 0.6, 0.34).filter(inBeds(0.25)),
    { sway: 0.15, facing: true },
  );
  yield* scenery.scatter([snowyRock(0)], clustered(scenery.floorSpots(2.6 * Math.sqrt(thinning), 0.15)));
  const gems = scenery.floorSpots(4.5, 0.34);
  yield* scenery.scatter(
    GEMS.map((colour) => crystals(colour, 4)),
    gems,
    { glow: 0.7 },
  );
  for (const { at, chance } of gems)
    scenery.motes.push({ shape: "glow", at, size: 1.3, colour: "#80b8ff", strength: 0.3, chance });
  yield;
}

function lightLamps(scenery: Scenery): void {
  const pole = lampPost();
  const glass = lampGlass();
  for (const at of postsRound(scenery.field, 10, 0.9, LAMP_HEIGHT)) {
    scenery.put(pole, { at });
    scenery.put(glass, { at, glow: 1 });
    scenery.lamps.push({ at, reach: 4, colour: LAMPLIGHT });
    scenery.motes.push({
      shape: "glow",
      at,
      size: 2.8,
      colour: WINDOW,
      strength: 0.5,
      chance: noise(at.x, at.z),
    });
  }
}

/** Finds the first dry ground in one direction from a point on the field's edge. */
function ashore(scenery: Scenery, x: number, z: number, dx: number, dz: number): Vector3 {
  let out = 3.5;
  while (out < 11 && heightAt(scenery.field, x + dx * (out - 1.2), z + dz * (out - 1.2)) < ICE_LEVEL + 0.15)
    out += 0.5;
  return scenery.ground(x + dx * out, z + dz * out);
}

function* settle(scenery: Scenery): Steps {
  const { field, isRich } = scenery;
  const sides = isRich ? 10 : 6;
  const house = cabin();
  const windows = cabinWindows();
  for (const at of [
    ashore(scenery, field.width / 2, -0.12 * field.height, 1, 0),
    ashore(scenery, -0.22 * field.width, -field.height / 2, 0, -1),
  ]) {
    const porch = at.clone().add(new Vector3(0.4, 0.9, 1.9));
    scenery.put(house, { at: at.setY(at.y - 0.1), glow: 0.1 });
    scenery.put(windows, { at, glow: 1 });
    scenery.claim(at.clone().setZ(at.z + 1), 3.4);
    scenery.lamps.push({ at: porch, reach: 4.5, colour: LAMPLIGHT });
    scenery.motes.push(
      { shape: "glow", at: porch, size: 2.6, colour: WINDOW, strength: 0.22, chance: 0 },
      ...times(
        6,
        (puff) =>
          ({
            shape: "shadow",
            at: at.clone().add(new Vector3(0.7, 3.2, -0.4)),
            size: 1.5,
            colour: "#c0d0f0",
            strength: 0.3,
            chance: puff / 6,
            life: 5,
            travel: [1.2, 2.4, 0],
            wander: 0.15,
            growth: 0.8,
          }) as const,
      ),
    );
  }
  yield;
  for (const at of [
    ashore(scenery, -field.width / 2, 0.22 * field.height, -1, 0),
    ashore(scenery, 0.2 * field.width, field.height / 2 + 1, 0, 1),
  ]) {
    scenery.put(igloo(sides + 2), { at: at.setY(at.y - 0.15), size: 1.5, turn: 0.3, glow: 0.45 });
    scenery.claim(at.clone().setZ(at.z + 1), 3);
    scenery.lamps.push({ at: at.clone().add(new Vector3(0.8, 0.5, 2.4)), reach: 3, colour: LAMPLIGHT });
  }
  const skater = penguin(sides - 2);
  for (const { at, chance } of scenery
    .spots(isRich ? 4.6 : 7, 1, { afloat: true })
    .filter(({ at }) => heightAt(field, at.x, at.z) < ICE_LEVEL - 0.33)) {
    scenery.creatures.push({
      model: skater,
      at,
      size: 1.1,
      radius: 0.75,
      pace: chance < 0.5 ? 0.8 : -0.7,
      chance,
      beat: [5, 0.3, 0, 0.16],
      glow: 0.4,
    });
    scenery.claim(at, 2.6);
  }
  yield* scenery.scatter(
    [snowman(sides)],
    scenery.spots(8.3, 1.5, { tall: 1.6, reach: 8 }).filter(({ size }) => size > 0.9),
    { facing: true, claims: 1.3 },
  );
}

function* plant(scenery: Scenery): Steps {
  const { isRich, thinning } = scenery;
  const gems = scenery.spots(5.3, 1.5, { reach: 10, tall: 1.3 });
  for (const [index, spot] of gems.entries()) {
    const colour = GEMS[index % 2] ?? "";
    const { r, g, b } = bright(colour, 0.7);
    const at = spot.at.clone().setY(spot.at.y + 0.7);
    yield* scenery.scatter([crystals(colour, isRich ? 7 : 4)], [spot], { glow: 0.85, claims: 1 });
    scenery.lamps.push({ at, reach: 3, colour: [r, g, b] });
    scenery.motes.push({
      shape: "glow",
      at,
      size: 2.2 * spot.size,
      colour,
      strength: 0.3,
      chance: spot.chance,
    });
  }
  const firs = ["#288870", "#2c9088", "#389068"].map((green) => fir(green, isRich ? 14 : 8));
  yield;
  yield* scenery.scatter(
    firs,
    scenery.spots(isRich ? 2.5 : 2.8, 2.3, { tall: 1.9 }).filter(({ at }) => at.y > ICE_LEVEL + 0.3),
    { sway: 0.008, claims: 0.45 },
  );
  yield* scenery.scatter([snowyRock(isRich ? 1 : 0)], clustered(scenery.spots(5.7, 1.1)), { claims: 0.8 });
  const shore = scenery
    .spots(0.7 * thinning, 0.75, { reach: 10 })
    .filter(({ at }) => at.y < ICE_LEVEL + 0.3)
    .filter(inBeds(0.25));
  yield* scenery.scatter([tuft("#e0d0b0"), tuft("#c0c8d8")], shore, { sway: 0.08, facing: true });
}
