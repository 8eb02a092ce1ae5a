import type { Frame } from "@zmeika/client";
import { Scene, type Texture, Vector4 } from "three";
import { GARDEN } from "../ui/palette.ts";
import { Apple } from "./apple.ts";
import type { Viewport } from "./camera/camera-fit.ts";
import { drawEdgeMarker } from "./camera/edge-marker.ts";
import type { Rig } from "./camera/rig.ts";
import type { Detail } from "./detail.ts";
import { Bursts } from "./effects/bursts.ts";
import { Sprites } from "./effects/sprites.ts";
import { Garden } from "./garden/garden.ts";
import { Ghost } from "./hunters/ghost.ts";
import { PlanOverlay } from "./hunters/plan-overlay.ts";
import { Landscape } from "./map/landscape.ts";
import { Rulers } from "./map/rulers.ts";
import { rgb } from "./paint.ts";
import { Resources } from "./resources.ts";
import type { Moment, SceneContext } from "./scene-context.ts";
import { SightLayer } from "./sight/sight-layer.ts";
import { reliefTexture } from "./snake/skin.ts";
import { Snake } from "./snake/snake.ts";
import type { StageOptions } from "./stage.ts";

/** All the objects at one level of detail, kept in step with the frames. */
export class GameScene {
  readonly scene = new Scene();
  readonly #resources = new Resources();
  readonly #snakes = new Map<number, Snake>();
  readonly #ghosts: Ghost[] = [];
  readonly #context: SceneContext;
  readonly #relief: Texture;
  readonly #garden: Garden;
  readonly #landscape: Landscape;
  readonly #plan: PlanOverlay;
  readonly #rulers: Rulers;
  readonly #sight: SightLayer;
  readonly #apple: Apple;
  readonly #bursts: Bursts;

  constructor(detail: Detail) {
    const resources = this.#resources;
    this.#context = { detail, sprites: resources.keep(new Sprites()), appleLight: { value: new Vector4() } };
    this.#relief = resources.keep(reliefTexture());
    this.#garden = resources.keep(new Garden(this.#context));
    this.#landscape = resources.keep(new Landscape(this.#context));
    this.#plan = resources.keep(new PlanOverlay(detail));
    this.#rulers = resources.keep(new Rulers(detail));
    this.#sight = resources.keep(new SightLayer(this.#context));
    this.#apple = resources.keep(new Apple(this.#context));
    this.#bursts = new Bursts(this.#context);
    this.scene.background = rgb(GARDEN.night);
    this.scene.add(this.#garden.object, this.#apple.object, this.#context.sprites.object);
    this.scene.add(this.#landscape.object, this.#plan.object, this.#rulers.object, this.#sight.object);
  }

  show(
    frame: Frame,
    moment: Moment,
    rig: Rig,
    viewport: Viewport,
    { hunterPlan, coordinates }: StageOptions,
  ): void {
    const { sprites } = this.#context;
    for (const { seat } of frame.snakes) {
      if (this.#snakes.has(seat)) continue;
      const snake = this.#resources.keep(new Snake(seat, this.#context, this.#relief));
      this.#snakes.set(seat, snake);
      this.scene.add(snake.object);
    }
    while (this.#ghosts.length < frame.hunters.length) {
      const ghost = this.#resources.keep(new Ghost(this.#ghosts.length, this.#context));
      this.#ghosts.push(ghost);
      this.scene.add(ghost.object);
    }
    sprites.begin(rig.camera);
    this.#sight.draw(frame, rig.camera);
    this.#apple.draw(frame.apple, moment);
    for (const snake of this.#snakes.values()) snake.draw(frame, moment);
    this.#garden.draw(frame, moment);
    this.#landscape.draw(frame.map, this.#garden.light, moment);
    this.#plan.draw(frame, hunterPlan);
    this.#rulers.draw(frame.field, coordinates);
    this.#ghosts.forEach((ghost, index) => ghost.draw(frame.hunters[index], rig.camera, moment));
    this.#bursts.draw(frame, moment);
    if (rig.following && frame.apple) drawEdgeMarker(sprites, rig.camera, frame.apple, viewport);
    sprites.end();
  }

  dispose(): void {
    this.#resources.dispose();
  }
}
