import { type Color, Vector3 } from "three";
import { noise, rgb } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import { postsRound } from "../../terrain/layout.ts";
import { type Course, layMasonry } from "../../terrain/masonry.ts";
import { bright, times } from "../../terrain/models.ts";
import { bird, fern, flower, reeds, tuft } from "../../terrain/plants.ts";
import { clustered, inBeds, type Scenery } from "../../terrain/scenery.ts";
import { COURT, oases, OASIS_RADIUS, WATER_LEVEL } from "./dunes.ts";
import {
  brazier,
  cactus,
  cobra,
  column,
  fallenDrum,
  gate,
  obelisk,
  palm,
  redRock,
  SANDSTONE,
  scarab,
  TERRACOTTA,
  urn,
} from "./models.ts";
import { TURQUOISE } from "./surfaces.ts";

const FLAME_HEIGHT = 0.95;
/** `out` is the distance from the floor's edge, and `spacing` the distance between two columns. */
const COLONNADE = { out: 2.5, spacing: 3.6 };

const weathered =
  (colour: string) =>
  (_: Vector3, random: number): Color =>
    bright(colour, 0.95 + 0.2 * random);

const COURSES: readonly Course[] = [
  {
    bottom: -0.1,
    top: 0.32,
    thickness: 0.5,
    stoneLength: 1.5,
    unevenness: 0.04,
    colourAt: weathered(TERRACOTTA),
  },
  {
    bottom: -0.4,
    top: 0.06,
    out: 0.45,
    thickness: 0.42,
    stoneLength: 0.75,
    unevenness: 0,
    colourAt: (_at, _random, index) => rgb(index % 3 ? TURQUOISE : "#ffd058"),
  },
  {
    bottom: COURT - 0.1,
    top: -0.32,
    out: 0.4,
    thickness: 0.85,
    stoneLength: 2.2,
    unevenness: 0.03,
    colourAt: weathered(SANDSTONE),
  },
];

export function* furnish(scenery: Scenery): Steps {
  yield* layMasonry(scenery, COURSES);
  lightBraziers(scenery);
  yield* raiseRuins(scenery);
  yield* plant(scenery);
  yield* addCreaturesAndWind(scenery);
}

export function* decorateWorld(scenery: Scenery): Steps {
  const { thinning, isRich } = scenery;
  const sides = isRich ? 10 : 6;
  yield* scenery.scatter(
    [urn(TURQUOISE, sides), column(0.6, sides), cactus(sides).scale(1.4, 1, 1.4), urn("#3860b0", sides)],
    scenery.wallSpots(0.2, 0.6),
    { facing: true },
  );
  yield* scenery.scatter(
    [tuft("#c8a858"), tuft("#98a050")],
    scenery.floorSpots(0.7 * thinning ** 0.6, 0.36).filter(inBeds(0.3)),
    { sway: 0.2, facing: true },
  );
  yield* scenery.scatter([redRock(0)], clustered(scenery.floorSpots(2.2 * Math.sqrt(thinning), 0.13)));
  yield* scenery.scatter(
    [fern("#78a060"), flower("#ff78b0"), fern("#98a858")],
    scenery.floorSpots(2.7, 0.36),
  );
}

function lightBraziers(scenery: Scenery): void {
  const stand = brazier(FLAME_HEIGHT - COURT);
  for (const at of postsRound(scenery.field, 10, 0.75, FLAME_HEIGHT)) {
    const chance = noise(at.x, at.z);
    scenery.put(stand, { at, glow: 0.3 });
    scenery.motes.push(
      { shape: "glow", at, size: 2.6, colour: "#ff8820", strength: 0.55, chance },
      ...times(
        5,
        (tongue) =>
          ({
            shape: "flame",
            at: at.clone().setY(at.y + 0.3),
            size: 0.95,
            colour: "#ff8418",
            strength: 1,
            chance: chance + tongue / 5,
            life: 0.8,
            travel: [0.1, 0.7, 0],
            wander: 0.12,
            growth: -0.5,
            stretch: 0.7,
          }) as const,
      ),
      { shape: "flame", at: at.clone().setY(at.y + 0.35), size: 0.8, colour: "#ffc030", strength: 1, chance },
    );
  }
}

function* raiseRuins(scenery: Scenery): Steps {
  const { width, height } = scenery.field;
  const sides = scenery.isRich ? 12 : 6;
  const raise = (model: ReturnType<typeof gate>, x: number, z: number, claims: number, size = 1): void => {
    const at = new Vector3(x, Math.min(COURT, scenery.ground(x, z).y), z);
    scenery.put(model, { at, size });
    scenery.claim(at, claims);
  };
  raise(gate(), 0, -height / 2 - 4, 4);
  for (const side of [-1, 1]) scenery.claim(new Vector3(4.5 * side, 0, -height / 2 - 4), 3);
  yield;
  const guard = cobra(sides);
  const needle = obelisk("#ffc838");
  for (const side of [-1, 1]) {
    raise(guard, side * Math.max(8, width / 2 - 2), -height / 2 - 2.6, 1.6);
    raise(needle, side * (width / 2 + 3.2), -height / 2 - 3, 1.4, 5.2);
    raise(guard, side * (width / 2 + COLONNADE.out + 0.3), height / 2 + 0.4, 1.6);
  }
  yield;
  const whole = column(3.6, sides);
  yield;
  const columns = [whole, column(1.2, sides), whole, whole, column(1.9, sides), whole, column(0.6, sides)];
  yield;
  const count = Math.round(height / COLONNADE.spacing / (scenery.isRich ? 1 : 1.25));
  for (const side of [-1, 1])
    for (let index = 0; index < count; index++) {
      const model = columns[(index + (side + 1) * 1.5) % columns.length];
      if (model) raise(model, side * (width / 2 + COLONNADE.out), ((index + 0.25) / count - 0.5) * height, 1);
    }
  yield;
  yield* scenery.scatter(
    [fallenDrum(sides), column(0.6, sides), fallenDrum(sides)],
    scenery.spots(scenery.isRich ? 6.1 : 9, 1.2, { reach: 10 }),
    { claims: 1 },
  );
  yield* scenery.scatter(
    [urn(TERRACOTTA, sides), urn(TURQUOISE, sides), urn("#3860b0", sides)],
    clustered(scenery.spots(scenery.isRich ? 3.3 : 6, 1.15, { reach: 4.5 })),
    { claims: 0.6 },
  );
}

function* plant(scenery: Scenery): Steps {
  const { field, isRich, thinning } = scenery;
  const tree = palm(isRich);
  yield;
  for (const [index, { x, z }] of oases(field).entries()) {
    // Palms stand behind and beside the water, where they cannot hide the field.
    for (const turn of index ? [0.1, 0.7, 2.5, 3.1] : [0.9, 2.1, 2.9, 3.7, 4.4, 5.2]) {
      const at = scenery.ground(
        x + 1.1 * OASIS_RADIUS * Math.cos(turn),
        z + 1.1 * OASIS_RADIUS * Math.sin(turn),
      );
      scenery.put(tree, { at, size: 2.1 + 0.7 * noise(turn), turn: Math.PI - turn, sway: 0.025 });
    }
    for (const chance of [0.1, 0.45, 0.8])
      scenery.motes.push({
        shape: "ring",
        at: new Vector3(x + 2 * chance - 1, WATER_LEVEL + 0.02, z + noise(chance) - 0.5),
        size: 2.2,
        colour: "#fff",
        strength: 0.3,
        chance,
        life: 4,
        growth: 1,
        isFlat: true,
      });
  }
  yield* scenery.scatter(
    [tree],
    scenery.spots(7.3, 2.9, { tall: 1.6 }).filter(({ size }) => size > 2),
    { sway: 0.025, claims: 0.3 },
  );
  const shore = scenery
    .spots(0.55 * thinning ** 0.7, 0.9, { reach: 12 })
    .filter(({ at }) => at.y < COURT - 0.1);
  yield* scenery.scatter([fern("#58b048"), reeds(), tuft("#78c050"), tuft("#78c050")], shore, {
    sway: 0.06,
    facing: true,
  });
  yield* scenery.scatter([redRock(isRich ? 1 : 0)], clustered(scenery.spots(6.3, 1.7)), { claims: 0.9 });
  yield* scenery.scatter(
    [cactus(isRich ? 10 : 6)],
    scenery.spots(isRich ? 5.1 : 7, 2).filter(({ size }) => size > 1.1),
    { facing: true, claims: 0.4 },
  );
  yield* scenery.scatter([fern("#88a868")], scenery.spots(3.3 * Math.sqrt(thinning), 0.7));
  yield* scenery.scatter([redRock(0)], scenery.spots(1.9 * thinning, 0.22));
  yield* scenery.scatter(
    [tuft("#e0c060"), tuft("#b8b058")],
    scenery.spots(0.9 * thinning, 0.65).filter(inBeds(0.2)),
    {
      sway: 0.14,
      facing: true,
    },
  );
}

function* addCreaturesAndWind(scenery: Scenery): Steps {
  const { creatures, motes, field } = scenery;
  const beetle = scarab();
  const falcon = bird("#6c4428", "#f8e4b0");
  for (const { at, chance } of scenery
    .spots(scenery.isRich ? 2.9 : 7, 0.9, { reach: 3.4, tall: 0.3 })
    .filter(({ at }) => at.y === COURT))
    creatures.push({
      model: beetle,
      at,
      size: 0.6,
      radius: 0.45,
      pace: chance < 0.5 ? 0.8 : -0.9,
      chance,
      beat: [18, 0.15, 0, 0.08],
    });
  for (const [side, chance] of [
    [-1, 0.1],
    [1, 0.3],
    [1, 0.8],
  ] as const)
    creatures.push({
      model: falcon,
      at: new Vector3(side * (field.width / 2 + 7.5), 5 + chance, -1),
      size: 1.1,
      radius: 4,
      pace: 0.3 * side,
      chance,
      wander: 0.4,
      beat: [2.6, 0.2, 0, 0],
    });
  yield;
  for (const { at, chance } of scenery.skySpots(2.6))
    motes.push({
      shape: "glow",
      at: at.setY(0.6 + chance),
      size: 0.13,
      stretch: 9,
      colour: "#fff0d0",
      strength: 1.1,
      chance,
      life: 2.6,
      travel: [9, 0, 0],
      wander: 0.25,
    });
  if (!scenery.isRich) return;
  for (const { at, chance } of scenery.spots(5.5, 1, { tall: 0 }))
    motes.push({
      shape: "glow",
      at: at.setY(at.y + 1),
      size: 2.6,
      stretch: 3,
      colour: "#ffdca8",
      strength: 0.4,
      chance,
      life: 7,
      travel: [4, 0.3, 0],
      growth: 0.5,
    });
}
