import type { Frame } from "@zmeika/client";
import { type Color, Group, Mesh, type Texture } from "three";
import { INK, WHITE } from "../effects/colours.ts";
import { drawBeacon, drawLimelight } from "../effects/markers.ts";
import { glossyMaterial } from "../glossy.ts";
import type { Kit, Moment } from "../kit.ts";
import { Resources } from "../resources.ts";
import { Head } from "./head.ts";
import { ribbonMaterial } from "./ribbon.ts";
import { shadesOf, skinTexture } from "./skin.ts";
import { Spine } from "./spine.ts";
import { Tube } from "./tube.ts";

const AWAY_BRIGHTNESS = 0.5;
const SWALLOW_CELLS_PER_MS = 0.007;

/** One seat's snake. It is hidden, not destroyed, while off the board. */
export class Snake {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #spine = new Spine();
  readonly #brightness = { value: 1 };
  readonly #own = { value: 0 };
  readonly #seat: number;
  readonly #kit: Kit;
  readonly #colour: Color;
  readonly #tube: Tube;
  readonly #head: Head;
  #bitesMs: number[] = [];
  #life: number | null = null;
  #appearedMs = 0;

  constructor(seat: number, kit: Kit, relief: Texture) {
    const resources = this.#resources;
    const brightness = this.#brightness;
    const map = resources.keep(skinTexture(seat));
    map.anisotropy = kit.detail.anisotropy;
    const skin = resources.keep(glossyMaterial(kit, { skin: { map, relief }, brightness }));
    const plain = resources.keep(glossyMaterial(kit, { brightness }));
    this.#seat = seat;
    this.#kit = kit;
    this.#colour = shadesOf(seat).base;
    this.#tube = resources.keep(new Tube(kit.detail.sides));
    this.#head = new Head(seat, kit.detail.sides, skin, plain, resources);
    this.object.add(
      new Mesh(this.#tube.geometry, skin),
      new Mesh(this.#tube.ribbon.geometry, resources.keep(ribbonMaterial(this.#own))),
      this.#head.object,
    );
  }

  draw(frame: Frame, moment: Moment): void {
    const snake = frame.snakes.find(({ seat }) => seat === this.#seat);
    const at = snake?.path[0];
    this.object.visible = at !== undefined;
    if (!snake || !at) {
      this.#life = null;
      return;
    }
    if (snake.life !== this.#life) {
      this.#head.swing.snap(snake.facing);
      this.#bitesMs = [];
      this.#appearedMs = moment.nowMs;
      this.#life = snake.life;
    }

    const won = frame.winners.includes(this.#seat);
    this.#spine.follow(snake.path);
    this.#tube.extrude(this.#spine, this.#swallow(frame, moment));
    this.#head.draw(snake, at, frame.apple, won, moment);
    this.#brightness.value = snake.state === "away" ? AWAY_BRIGHTNESS : 1;
    this.#own.value = Number(snake.own);

    const { sprites } = this.#kit;
    sprites.lay("shadow", at.x + 0.05, at.y + 0.12, 1.7, INK, 0.6);
    if (snake.own) sprites.encircle(at.x, 0.3, at.y, 1.9, WHITE);
    if (won) drawLimelight(sprites, at, moment);
    else if (snake.state === "paused") {
      drawBeacon(sprites, at, snake.facing, this.#colour, moment.nowMs - this.#appearedMs, moment);
    }
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }

  /** How far down the body each swallowed apple has got. */
  #swallow({ cues }: Frame, { nowMs, still }: Moment): number[] {
    if (!still && cues.some(({ type, seat }) => type === "apple" && seat === this.#seat))
      this.#bitesMs.push(nowMs);
    const depthOf = (biteMs: number): number => (nowMs - biteMs) * SWALLOW_CELLS_PER_MS;
    this.#bitesMs = this.#bitesMs.filter((biteMs) => depthOf(biteMs) < this.#spine.length + 1);
    return this.#bitesMs.map(depthOf);
  }
}
