import type { Point } from "@zmeika/client";
import type { Color } from "three";
import type { Shape } from "./atlas.ts";
import type { Sprites } from "./sprites.ts";

const MOST = 600;

/** Lengths are in cells and times in seconds. */
export interface Spray {
  readonly shape: Shape;
  readonly size: number;
  readonly speed: number;
  readonly lift: number;
  readonly gravity: number;
  readonly life: number;
}

interface Particle {
  readonly spray: Spray;
  readonly from: Point;
  readonly colour: Color;
  readonly bornMs: number;
  readonly heading: number;
  readonly force: number;
  readonly variation: number;
}

/** A particle flies up, falls and bounces once. */
function heightAt(age: number, lift: number, gravity: number): number {
  const flight = (2 * lift) / gravity;
  const [time, speed] = age < flight ? [age, lift] : [age - flight, 0.4 * lift];
  return Math.max(0, time * (speed - (gravity * time) / 2));
}

/** A particle's position depends only on its age, so a slow frame does not change its path. */
export class Particles {
  #flying: Particle[] = [];

  /** `bornMs` may be in the future. */
  emit(spray: Spray, count: number, from: Point, colour: Color, bornMs: number): void {
    for (let made = 0; made < count && this.#flying.length < MOST; made++) {
      const heading = 2 * Math.PI * Math.random();
      this.#flying.push({
        spray,
        from,
        colour,
        bornMs,
        heading,
        force: 0.25 + 0.75 * Math.random(),
        variation: 0.6 + 0.4 * Math.random(),
      });
    }
  }

  draw(sprites: Pick<Sprites, "stand">, nowMs: number): void {
    this.#flying = this.#flying.filter(
      ({ spray, bornMs, variation }) => nowMs - bornMs < 1000 * spray.life * variation,
    );
    for (const { spray, from, colour, bornMs, heading, force, variation } of this.#flying) {
      const age = (nowMs - bornMs) / 1000;
      if (age < 0) continue;
      const reach = (spray.speed * force * (1 - Math.exp(-3 * age))) / 3;
      const size = spray.size * variation * Math.min(1, 3 * (1 - age / (spray.life * variation)));
      const x = from.x + reach * Math.cos(heading);
      const z = from.y + reach * Math.sin(heading);
      const y = 0.3 + heightAt(age, spray.lift * variation, spray.gravity);
      sprites.stand(spray.shape, x, y, z, size, colour, 1, 5 * heading + 16 * (force - 0.6) * age);
    }
  }
}
