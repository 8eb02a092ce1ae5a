import type { Frame } from "@zmeika/client";
import { type Camera, Group } from "three";
import { NUMBER_SHAPES } from "../effects/atlas.ts";
import { Sprites } from "../effects/sprites.ts";
import { noise, rgb } from "../paint.ts";
import { Resources } from "../resources.ts";
import type { SceneContext } from "../scene-context.ts";
import { shadesOf } from "../snake/skin.ts";
import { Darkness } from "./darkness.ts";
import { visibility } from "./window.ts";

const BONE = rgb("#f4ecd4");
const TAGS = NUMBER_SHAPES.map((shape, seat) => ({ shape, colour: shadesOf(seat).base }));

/** What comes with a limited sight: the darkness, remains, and a number over each head. */
export class SightLayer {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #darkness = this.#resources.keep(new Darkness());
  /** Over the darkness too, which would otherwise swallow the numbers of the far row. */
  readonly #tags = this.#resources.keep(new Sprites({ onTop: true }));
  readonly #context: SceneContext;

  constructor(context: SceneContext) {
    this.#context = context;
    this.object.add(this.#darkness.object, this.#tags.object);
  }

  draw({ sight, snakes }: Frame, camera: Camera): void {
    this.object.visible = sight !== null;
    if (!sight) return;
    this.#darkness.centreOn(sight.eye);
    for (const { cell, strength } of sight.remains) {
      const turn = 2 * Math.PI * noise(cell.x, cell.y);
      this.#context.sprites.lay("bones", cell.x, cell.y, 1.3, BONE, Math.sqrt(strength), turn);
    }
    this.#tags.begin(camera);
    for (const { seat, path } of snakes) {
      const [head, tag] = [path[0], TAGS[seat]];
      if (!head || !tag) continue;
      this.#tags.stand(tag.shape, head.x, 1.15, head.y - 0.78, 0.76, tag.colour, visibility(sight.eye, head));
    }
    this.#tags.end();
  }

  dispose(): void {
    this.#resources.dispose();
  }
}
