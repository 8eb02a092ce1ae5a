import type { Frame, Point } from "@zmeika/client";
import { type Direction, type GameMap, STEP, WORLD_CAPACITY } from "@zmeika/rules";
import { type Camera, Group } from "three";
import { SIGNS } from "../../ui/signs.ts";
import { INK, NIGHT, WHITE } from "../effects/colours.ts";
import { Sprites } from "../effects/sprites.ts";
import { waymarksOf } from "../landmarks.ts";
import { noise, rgb } from "../paint.ts";
import type { Place } from "../places/place.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { shadesOf } from "../snake/skin.ts";
import { Mist } from "./mist.ts";
import { visibility } from "./window.ts";

const BONE = rgb("#f4ecd4");
const SEAT_COLOURS = Array.from({ length: WORLD_CAPACITY }, (_, seat) => shadesOf(seat).base);
const SIGN_COLOURS = SIGNS.map(({ colour }) => rgb(colour));
/** The size is in cells. */
export const TAG_SIZE = 0.46;

/** A snake's number lies in a corner of the head's cell, behind the eyes, so that it covers no other cell. */
export function tagPosition(head: Point, facing: Direction): Point {
  const aside = (1 - TAG_SIZE) / 2;
  const { x, y } = STEP[facing];
  return { x: head.x + (x > 0 ? -aside : aside), y: head.y + (y > 0 ? -aside : aside) };
}

/** Draws the extras for limited sight: the mist, the landmarks' symbols, remains, and a number on each head. */
export class SightLayer {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #mist: Mist;
  /** These sprites are drawn on top of the mist and the snakes. */
  readonly #tags: Sprites;
  #place: Place | null = null;

  constructor(context: SceneContext) {
    this.#context = context;
    this.#mist = this.#resources.keep(new Mist(context.detail));
    this.#mist.colour.copy(NIGHT);
    this.#tags = this.#resources.keep(new Sprites(context.sprites));
    this.object.add(this.#mist.object, this.#tags.object);
  }

  draw({ sight, snakes, map }: Frame, place: Place | null, camera: Camera, { seconds }: Moment): void {
    this.object.visible = sight !== null;
    if (!sight) return;
    const { eye, remains } = sight;
    if (place !== this.#place) this.#mist.colour.copy(place ? rgb(place.air.mist) : NIGHT);
    this.#place = place;
    this.#mist.draw(eye, seconds);
    for (const { cell, strength } of remains) {
      const turn = 2 * Math.PI * noise(cell.x, cell.y);
      this.#context.sprites.lay(
        "bones",
        cell.x,
        cell.y,
        1.3,
        BONE,
        Math.sqrt(strength) * visibility(eye, cell),
        turn,
      );
    }
    const tags = this.#tags;
    tags.begin(camera);
    if (map) this.#raiseSigns(map, eye, seconds);
    for (const { seat, path, facing } of snakes) {
      const head = path[0];
      const colour = SEAT_COLOURS[seat];
      if (!head || !colour) continue;
      const { x, y } = tagPosition(head, facing);
      const strength = visibility(eye, head);
      tags.stand("tag", x, 0, y, TAG_SIZE, colour, strength);
      tags.write(seat + 1, x, 0, y, 0.78 * TAG_SIZE, WHITE, strength);
    }
    tags.end();
  }

  dispose(): void {
    this.#resources.dispose();
  }

  /** The symbols shine through the mist. They fade inside the window, where they could hide a snake. */
  #raiseSigns(map: GameMap, eye: Point, seconds: number): void {
    for (const { sign, cell } of waymarksOf(map).landmarks) {
      const colour = SIGN_COLOURS[sign] ?? INK;
      const height = 2.1 + 0.08 * Math.sin(2 * seconds + sign);
      const strength = 1 - 0.5 * visibility(eye, cell);
      this.#tags.glow(cell.x, height, cell.y, 2.6, colour, 0.6 * strength);
      this.#tags.stand(`sign ${sign}`, cell.x, height, cell.y, 0.7, colour, strength);
    }
  }
}
