import type { Field } from "@zmeika/rules";
import { type BufferGeometry, type Color, MathUtils, Vector3 } from "three";
import { patches } from "../paint.ts";
import type { Nature } from "../places/nature.ts";
import type { Steps } from "../slices.ts";
import { beyondWall, sceneryReach } from "./layout.ts";
import { type Light, UP } from "./light.ts";
import { Vertices } from "./vertices.ts";

/** The haze is complete at these distances. The background colour continues beyond them. */
const HORIZON = [2, 5];
/** Lamps light the floor only this much, so that snakes stand out next to a lamp too. */
const FLOOR_LAMPLIGHT = 0.55;

export interface Sheet {
  readonly xs: readonly number[];
  readonly zs: readonly number[];
  /** The texture's corner and the length of its side, in cells. */
  readonly texture: { readonly x: number; readonly z: number; readonly cells: number };
  readonly heightAt: (x: number, z: number) => number;
  readonly colourAt: (at: Vector3) => Color;
  /** Returns a number from 0 to 1. A quad is left out if this is 0 at all its corners. */
  readonly coverAt?: (at: Vector3) => number;
}

/** Adds a grid of quads along the sheet's lines. */
export function* spread(vertices: Vertices, { xs, zs, texture, heightAt, colourAt, coverAt }: Sheet): Steps {
  const at = new Vector3();
  const first = vertices.count;
  const covers: number[] = [];
  for (const [row, z] of zs.entries()) {
    for (const [column, x] of xs.entries()) {
      at.set(x, heightAt(x, z), z);
      const near = covers.push(coverAt?.(at) ?? 1) - 1;
      const far = near - xs.length;
      vertices.add(at, colourAt(at), covers[near]);
      vertices.map((x - texture.x) / texture.cells, (texture.z - z) / texture.cells);
      const quad = [far - 1, near - 1, far, far, near - 1, near];
      if (row > 0 && column > 0 && quad.some((corner) => covers[corner]))
        vertices.join(...quad.map((corner) => first + corner));
    }
    yield;
  }
}

export function lines(from: number, to: number, step: number): number[] {
  const gaps = Math.ceil((to - from) / step);
  return Array.from({ length: gaps + 1 }, (_, line) => from + (line * (to - from)) / gaps);
}

/** Builds the floor, the land and the water for one field. */
export class GroundBuilder {
  readonly #place: Nature;
  readonly #field: Field;
  readonly #light: Light;
  readonly #daylight: Color;
  readonly #step: number;

  constructor(place: Nature, field: Field, light: Light, step: number) {
    this.#place = place;
    this.#field = field;
    this.#light = light;
    this.#step = step;
    this.#daylight = light.on(new Vector3(0, 1000, 0), UP).clone();
  }

  /** Returns the light on the floor and on the marks that lie on it. */
  readonly floorLightAt = (at: Vector3): Color =>
    this.#light
      .on(at, UP)
      .lerp(this.#daylight, 1 - FLOOR_LAMPLIGHT)
      .multiplyScalar(0.92 + 0.14 * patches(at.x * 0.3, at.z * 0.3));

  floor(cells: number): Steps<BufferGeometry> {
    const field = this.#field;
    const edged = (side: number): number[] => [
      -side / 2 - 0.3,
      ...lines(0.5 - side / 2, side / 2 - 0.5, this.#step),
      side / 2 + 0.3,
    ];
    return this.#sheet(cells, {
      xs: edged(field.width),
      zs: edged(field.height),
      heightAt: () => 0,
      colourAt: (at) => this.floorLightAt(at).multiplyScalar(beyondWall(field, at.x, at.z) > 0 ? 0.6 : 1),
    });
  }

  land(): Steps<BufferGeometry> {
    const place = this.#place;
    const field = this.#field;
    const normal = new Vector3();
    const heightAt = (x: number, z: number): number => place.heightAt(field, x, z);
    const level = place.water?.level ?? -Infinity;
    return this.#sheet(place.land.cells, {
      ...this.#outwards(),
      heightAt,
      coverAt: ({ x, y, z }) => Number(beyondWall(field, x, z) > 0 && y > level),
      colourAt: (at) => {
        const { x, y, z } = at;
        normal.set(y - heightAt(x + 0.3, z), 0.3, y - heightAt(x, z + 0.3)).normalize();
        const foot = 0.6 + 0.4 * MathUtils.smoothstep(beyondWall(field, x, z), 0.5, 2);
        return this.#light
          .on(at, normal)
          .multiply(place.landTintAt(x, z, y))
          .multiplyScalar(foot);
      },
    });
  }

  water(water: NonNullable<Nature["water"]>): Steps<BufferGeometry> {
    const place = this.#place;
    const field = this.#field;
    const depthAt = ({ x, z }: Vector3): number => water.level - place.heightAt(field, x, z);
    return this.#sheet(water.cells, {
      ...this.#outwards(),
      heightAt: () => water.level,
      coverAt: (at) => Number(beyondWall(field, at.x, at.z) > 0 && depthAt(at) >= 0),
      colourAt: (at) => this.#light.on(at, UP).multiply(water.tintAt(depthAt(at))),
    });
  }

  #outwards(): Pick<Sheet, "xs" | "zs"> {
    const outwards = (side: number): number[] => {
      const half = side / 2 + sceneryReach(this.#field);
      const far = HORIZON.map((distance) => half + distance);
      return [...far.map((line) => -line).reverse(), ...lines(-half, half, this.#step), ...far];
    };
    return { xs: outwards(this.#field.width), zs: outwards(this.#field.height) };
  }

  *#sheet(cells: number, sheet: Omit<Sheet, "texture">): Steps<BufferGeometry> {
    const vertices = new Vertices();
    yield* spread(vertices, {
      ...sheet,
      texture: { x: -this.#field.width / 2, z: -this.#field.height / 2, cells },
    });
    return vertices.geometry();
  }
}
