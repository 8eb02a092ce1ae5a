import type { Frame } from "@zmeika/client";
import { Camera, Color, MathUtils, type Object3D, Scene, type WebGLRenderer } from "three";
import { GHOST_COLOURS } from "../ui/palette.ts";
import { Apple } from "./apple.ts";
import { drawEdgeMarker } from "./camera/edge-marker.ts";
import type { Viewport } from "./camera/pose.ts";
import type { Rig } from "./camera/rig.ts";
import type { Detail } from "./detail.ts";
import { drawAdvice } from "./effects/advice.ts";
import { Bursts } from "./effects/bursts.ts";
import { NIGHT } from "./effects/colours.ts";
import { Sprites } from "./effects/sprites.ts";
import { Hunter } from "./hunters/hunter.ts";
import { Lighting } from "./lighting.ts";
import { CellOverlay } from "./map/cell-overlay.ts";
import { Rulers } from "./map/rulers.ts";
import { rgb } from "./paint.ts";
import type { Place } from "./places/place.ts";
import { Podium } from "./podium.ts";
import { Resources } from "./resources.ts";
import type { Moment, SceneContext } from "./scene-context.ts";
import { SightLayer } from "./sight/sight-layer.ts";
import { GhostSnake } from "./snake/ghost-snake.ts";
import { Skins } from "./snake/skin.ts";
import { Snake } from "./snake/snake.ts";
import type { StageOptions } from "./stage.ts";
import { terrainSamples } from "./terrain/samples.ts";
import { Surroundings } from "./terrain/surroundings.ts";
import type { Uploads } from "./uploads.ts";

/** This many snakes are built in advance, so that none has to be built when a match starts. */
const READY_SNAKES = 4;
/** Outlines stop growing when cells are more pixels wide than this. */
const FULL_EDGE_PIXELS = 27;

/** Holds all the objects at one level of detail, and updates them for each frame. */
export class GameScene {
  readonly scene = new Scene();
  readonly #resources = new Resources();
  readonly #snakes = new Map<number, Snake>();
  readonly #hunters: Hunter[] = [];
  readonly #background = new Color().copy(NIGHT);
  readonly #context: SceneContext;
  readonly #skins: Skins;
  readonly #ghosts: readonly GhostSnake[];
  readonly #surroundings: Surroundings;
  readonly #overlay: CellOverlay;
  readonly #rulers: Rulers;
  readonly #sight: SightLayer;
  readonly #apple: Apple;
  readonly #podium: Podium;
  readonly #bursts: Bursts;
  #place: Place | null = null;

  constructor(renderer: WebGLRenderer, uploads: Uploads, detail: Detail) {
    const resources = this.#resources;
    const sprites = resources.keep(new Sprites());
    const context = { renderer, uploads, detail, sprites, lighting: new Lighting() };
    this.#context = context;
    this.#skins = resources.keep(new Skins(detail));
    this.#surroundings = resources.keep(new Surroundings(context));
    this.#overlay = resources.keep(new CellOverlay(detail));
    this.#rulers = resources.keep(new Rulers(detail));
    this.#sight = resources.keep(new SightLayer(context));
    this.#apple = resources.keep(new Apple(context));
    this.#podium = resources.keep(new Podium(context));
    this.#ghosts = GHOST_COLOURS.map((_, seat) => resources.keep(new GhostSnake(seat, context)));
    this.#bursts = new Bursts(context);
    const parts = [
      this.#surroundings,
      this.#apple,
      this.#podium,
      sprites,
      this.#overlay,
      this.#rulers,
      this.#sight,
      ...this.#ghosts,
    ];
    this.scene.add(...parts.map(({ object }) => object));
    this.scene.background = this.#background;
    for (let seat = 0; seat < READY_SNAKES; seat++) this.#addSnake(seat);
    this.#addHunter();
    this.#compile(terrainSamples(context, resources));
  }

  /** The place is null while only the sketch is shown. */
  get place(): Place | null {
    return this.#place;
  }

  /** This is true when the requested place is shown, and not the sketch or an earlier place. */
  get isSettled(): boolean {
    return this.#surroundings.isSettled;
  }

  show(
    frame: Frame,
    moment: Moment,
    rig: Rig,
    viewport: Viewport,
    { hunterPlan, coordinates }: StageOptions,
  ): void {
    const { sprites } = this.#context;
    for (const { seat } of frame.snakes) if (!this.#snakes.has(seat)) this.#addSnake(seat);
    // At most one snake changes its look in each frame, so that the first frame of a match is not slow.
    frame.snakes.some(({ seat }) => this.#snakes.get(seat)?.applyLook(frame.appearance));
    while (this.#hunters.length < frame.hunters.length) this.#addHunter();
    this.#context.lighting.edge.value = MathUtils.clamp(FULL_EDGE_PIXELS / rig.cellPixels, 0.42, 1);
    sprites.begin(rig.camera);
    this.#surroundings.draw(frame, rig.camera, moment);
    this.#setPlace(this.#surroundings.place);
    this.#sight.draw(frame, this.#place, rig.camera, moment);
    if (frame.advice) drawAdvice(sprites, frame.advice, moment);
    this.#apple.draw(frame, rig, moment);
    this.#podium.draw(frame, moment);
    for (const snake of this.#snakes.values()) snake.draw(frame, rig.cellPixels, moment);
    this.#ghosts.forEach((ghost, seat) =>
      ghost.draw(
        frame.ghosts?.find((each) => each.seat === seat),
        moment,
      ),
    );
    this.#overlay.draw(frame, hunterPlan);
    this.#rulers.draw(frame.field, coordinates);
    this.#hunters.forEach((hunter, index) => hunter.draw(frame.hunters[index], rig.camera, moment));
    this.#bursts.draw(frame, moment);
    if (rig.following && frame.apple) drawEdgeMarker(sprites, rig.camera, frame.apple, viewport);
    sprites.end();
  }

  /** Frees the terrain while another scene is shown. */
  rest(): void {
    this.#surroundings.clear();
  }

  dispose(): void {
    this.#resources.dispose();
  }

  #setPlace(place: Place | null): void {
    if (place === this.#place) return;
    this.#place = place;
    this.#background.copy(place ? rgb(place.air.haze) : NIGHT);
    this.#context.lighting.setPlace(place);
    this.#context.sprites.isOnPale = place?.isPale ?? false;
  }

  #addSnake(seat: number): void {
    const snake = this.#resources.keep(new Snake(seat, this.#context, this.#skins));
    this.#snakes.set(seat, snake);
    this.scene.add(snake.object);
  }

  #addHunter(): void {
    const hunter = this.#resources.keep(new Hunter(this.#hunters.length, this.#context));
    this.#hunters.push(hunter);
    this.scene.add(hunter.object);
  }

  /** Draws everything once into an empty area, so that all shaders are compiled before play starts. */
  #compile(samples: Object3D): void {
    const { renderer } = this.#context;
    const restores: (() => void)[] = [];
    this.scene.add(samples).traverse((object) => {
      const { visible, frustumCulled } = object;
      restores.push(() => Object.assign(object, { visible, frustumCulled }));
      Object.assign(object, { visible: true, frustumCulled: false });
    });
    renderer.setScissor(0, 0, 0, 0);
    renderer.setScissorTest(true);
    renderer.render(this.scene, new Camera());
    renderer.setScissorTest(false);
    for (const restore of restores) restore();
    samples.removeFromParent();
  }
}
