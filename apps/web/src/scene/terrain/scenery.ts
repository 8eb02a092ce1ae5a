import { ahead, DIRECTIONS, type Field, type GameMap, isSolid } from "@zmeika/rules";
import { type BufferGeometry, Vector3 } from "three";
import type { Detail } from "../detail.ts";
import { isWall, WALL_HEIGHT } from "../map/walls.ts";
import { noise, patches } from "../paint.ts";
import type { Nature } from "../places/nature.ts";
import type { Steps } from "../slices.ts";
import type { Placing, Prop } from "./batch.ts";
import type { Creature } from "./creatures.ts";
import { beyondWall, headroom, sceneryReach } from "./layout.ts";
import type { Lamp } from "./light.ts";
import type { Mote } from "./motes.ts";

export interface Spot {
  readonly at: Vector3;
  readonly size: number;
  readonly chance: number;
}

interface SpotOptions {
  /** Spots are at most this far from the field. */
  readonly reach?: number;
  /** The model's height for each unit of its size. */
  readonly tall?: number;
  /** Spots are on the water instead of the land. */
  readonly afloat?: boolean;
}

interface ScatterOptions extends Pick<Placing, "sway" | "glow"> {
  /** The model is built to face the camera, so it may be turned only slightly. */
  readonly facing?: boolean;
  /** Nothing else may stand within this share of the model's size. */
  readonly claims?: number;
}

/** Describes the ground of a world, which gets its own decorations. */
export interface Wilds {
  readonly map: GameMap;
  isRoad(x: number, y: number): boolean;
}

/** With plain detail, nothing stands further from the field than this. */
const PLAIN_REACH = 13;

/** At most this many walls of a map are considered for a decoration. */
const MOST_DECORATED_WALLS = 500;

const keyOf = (x: number, z: number): number => Math.round(2 * x) * 4096 + Math.round(2 * z);

/** Collects the objects that a place puts around one field, and finds free spots for them. */
export class Scenery {
  readonly field: Field;
  readonly isRich: boolean;
  readonly reach: number;
  /** This multiplies the spacing of grass and other small plants. */
  readonly thinning: number;
  readonly props: Prop[] = [];
  readonly lamps: Lamp[] = [];
  readonly creatures: Creature[] = [];
  readonly motes: Mote[] = [];
  readonly wilds: Wilds | null;
  readonly #place: Nature;
  readonly #claimed = new Set<number>();
  /** The scenery around a large field is drawn even when little of it is in sight, so it must be sparser. */
  readonly #sparseness: number;

  constructor(place: Nature, field: Field, { richSurfaces, abundance }: Detail, wilds: Wilds | null = null) {
    this.field = field;
    this.isRich = richSurfaces;
    this.reach = Math.min(sceneryReach(field), richSurfaces ? Infinity : PLAIN_REACH);
    this.thinning = 1 / Math.sqrt(abundance);
    this.wilds = wilds;
    this.#place = place;
    this.#sparseness = Math.max(1, Math.sqrt((field.width + field.height) / (richSurfaces ? 110 : 40)));
  }

  /** Returns the point on the surface of the land, or of the water if the land is under water. */
  ground(x: number, z: number): Vector3 {
    const place = this.#place;
    return new Vector3(x, Math.max(place.heightAt(this.field, x, z), place.water?.level ?? -Infinity), z);
  }

  put(model: BufferGeometry, placing: Placing): void {
    this.props.push({ model, ...placing });
  }

  /** Keeps later spots out of this circle. */
  claim({ x, z }: Vector3, radius: number): void {
    for (let dz = -radius; dz <= radius; dz += 0.5)
      for (let dx = -radius; dx <= radius; dx += 0.5)
        if (dx * dx + dz * dz <= radius * radius) this.#claimed.add(keyOf(x + dx, z + dz));
  }

  /**
   * Finds free spots outside the field, about `spacing` apart, for props of up to the size `largest`. No prop hides
   * a cell.
   */
  spots(
    spacing: number,
    largest: number,
    { reach = this.reach, tall = 1.1, afloat = false }: SpotOptions = {},
  ): Spot[] {
    const { field } = this;
    const level = this.#place.water?.level ?? -Infinity;
    return this.#grid(spacing * this.#sparseness, largest, reach, (x, z, random) => {
      const out = beyondWall(field, x, z);
      // Props are larger further from the wall, so that they frame the field.
      const size = Math.min(largest * (0.55 + 0.45 * random), 0.3 + 0.45 * out);
      if (out < 0.9 + 0.5 * size || out > Math.min(reach, this.reach) || this.#claimed.has(keyOf(x, z)))
        return null;
      const depth = level - this.#place.heightAt(field, x, z);
      if (afloat ? depth < 0.2 : depth > -0.04) return null;
      const at = this.ground(x, z);
      return at.y + tall * size > headroom(field, x, z, size) ? null : { at, size };
    });
  }

  /** Finds spots on the floor. In a world, the spots avoid walls and roads. */
  floorSpots(spacing: number, largest: number): Spot[] {
    const { field, wilds } = this;
    return this.#grid(spacing, largest, 0, (x, z, random) => {
      const cell = { x: Math.round(x + (field.width - 1) / 2), y: Math.round(z + (field.height - 1) / 2) };
      const isTaken =
        isSolid({ settings: field, map: wilds?.map ?? null }, cell) || wilds?.isRoad(cell.x, cell.y);
      return isTaken ? null : { at: new Vector3(x, 0, z), size: largest * (0.6 + 0.4 * random) };
    });
  }

  /**
   * Finds spots on top of about `share` of a world's walls, and of all walls that stand alone. Props there must be
   * low.
   */
  wallSpots(share: number, size: number): Spot[] {
    const { field, wilds } = this;
    if (!wilds) return [];
    const { map } = wilds;
    return map.walls.flatMap((cell) => {
      const isAlone = !DIRECTIONS.some((way) => isWall(map, ahead(cell, way)));
      const at = new Vector3(
        cell.x - (field.width - 1) / 2,
        0.9 * WALL_HEIGHT,
        cell.y + 0.15 - (field.height - 1) / 2,
      );
      const isFree = !this.#claimed.has(keyOf(at.x, at.z));
      const isChosen =
        noise(cell.x, cell.y) < (isAlone ? 1 : share) * Math.min(1, MOST_DECORATED_WALLS / map.walls.length);
      return isFree && isChosen ? { at, size, chance: noise(cell.y, cell.x) } : [];
    });
  }

  /** Finds spots for the weather, over the field and the area near it. */
  skySpots(spacing: number): Spot[] {
    const step = spacing * this.#sparseness * this.thinning ** 0.85;
    return this.#grid(step, 1, 0.7 * this.reach, (x, z, size) => ({ at: new Vector3(x, 0, z), size }));
  }

  /**
   * Puts one of the models on each spot. Neighbours tend to get the same model, so that colours form patches. It
   * ends a step, because building the models and finding the spots is slow.
   */
  *scatter(
    models: readonly BufferGeometry[],
    spots: readonly Spot[],
    { facing, claims, ...options }: ScatterOptions = {},
  ): Steps {
    for (const { at, size, chance } of spots) {
      const model =
        models[Math.floor((0.7 * patches(at.z * 0.5, at.x * 0.5) + 0.3 * chance) * models.length)];
      if (model) this.put(model, { at, size, turn: (facing ? 1 : 40) * (chance - 0.5), ...options });
      if (claims) this.claim(at, claims * size);
    }
    yield;
  }

  #grid(
    step: number,
    salt: number,
    reach: number,
    find: (x: number, z: number, random: number) => Omit<Spot, "chance"> | null,
  ): Spot[] {
    const across = this.field.width / 2 + reach;
    const down = this.field.height / 2 + reach;
    const spots: Spot[] = [];
    for (let z = -down; z < down; z += step) {
      for (let x = -across; x < across; x += step) {
        const chance = (index: number): number => noise(x + index * salt, z + index);
        const found = find(x + step * chance(1), z + step * chance(2), chance(3));
        if (found) spots.push({ at: found.at, size: found.size, chance: chance(4) });
      }
    }
    return spots;
  }
}

/** Adds two smaller spots beside each spot. */
export function clustered(spots: readonly Spot[]): Spot[] {
  return spots.flatMap((spot) => {
    const beside = (x: number, z: number, share: number): Spot => ({
      at: new Vector3(x, 0, z).multiplyScalar(spot.size).add(spot.at),
      size: share * spot.size,
      chance: noise(spot.chance, share),
    });
    return [spot, beside(0.7, 0.45, 0.62), beside(-0.45, 0.65, 0.45)];
  });
}

/** Returns a filter that keeps the spots in irregular beds, which cover about `share` of the ground. */
export function inBeds(share: number, salt = 3): (spot: Spot) => boolean {
  return ({ at }) => patches(at.x * 0.8 + salt, at.z * 0.8) > 0.5 + 0.7 * (0.5 - share);
}
