import { type Appearance, type Frame, lookOf, type Point } from "@zmeika/client";
import { type Color, Group, MathUtils, type IUniform, Mesh, type Texture } from "three";
import { INK, WHITE } from "../effects/colours.ts";
import { drawBeacon, drawLimelight } from "../effects/markers.ts";
import { glossyMaterial } from "../glossy.ts";
import { stepHeight } from "../podium.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { visibility } from "../sight/window.ts";
import { boldnessAt } from "./boldness.ts";
import { Head } from "./head.ts";
import { coilOf, lengthOf, lungeAt, lunging, Posture } from "./posture.ts";
import { ribbonMaterial } from "./ribbon.ts";
import { shadesOf, type Skins } from "./skin.ts";
import { Spine } from "./spine.ts";
import { Tube } from "./tube.ts";

const AWAY_BRIGHTNESS = 0.5;
const SWALLOW_CELLS_PER_MS = 0.007;

/** Draws one seat's snake. While the snake is off the board, it is hidden but not destroyed. */
export class Snake {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #spine = new Spine();
  readonly #brightness = { value: 1 };
  readonly #own = { value: 0 };
  readonly #seat: number;
  readonly #context: SceneContext;
  readonly #colour: Color;
  readonly #skins: Skins;
  readonly #marks: IUniform<Texture>;
  readonly #tube: Tube;
  readonly #head: Head;
  #bitesMs: number[] = [];
  #life: number | null = null;
  #appearedMs = 0;
  #struckMs = -Infinity;

  constructor(seat: number, context: SceneContext, skins: Skins) {
    const resources = this.#resources;
    const brightness = this.#brightness;
    const { base, dark, pale } = shadesOf(seat);
    const marks = { value: skins.marksOf(lookOf(seat).pattern) };
    const skin = resources.keep(
      glossyMaterial(context, {
        skin: { marks, relief: skins.relief, shades: [base, dark, pale] },
        brightness,
      }),
    );
    this.#skins = skins;
    this.#marks = marks;
    this.#seat = seat;
    this.#context = context;
    this.#colour = base;
    this.#tube = resources.keep(new Tube(context.detail.sides));
    this.#head = new Head(seat, context, skin, brightness, resources);
    this.object.add(
      new Mesh(this.#tube.geometry, skin),
      new Mesh(this.#tube.ribbon.geometry, resources.keep(ribbonMaterial(context, this.#own))),
      this.#head.object,
    );
    if (!context.detail.richSurfaces) return;
    const shadow = new Mesh(this.#tube.ribbon.geometry, resources.keep(ribbonMaterial(context)));
    this.object.add(Object.assign(shadow, { renderOrder: -1 }));
  }

  /** Applies the seat's look, and returns whether the look changed. */
  applyLook({ looks }: Appearance): boolean {
    const { pattern, head } = looks[this.#seat] ?? lookOf(this.#seat);
    const marks = this.#skins.marksOf(pattern);
    const isOtherHead = head !== this.#head.shape;
    const isChanged = isOtherHead || marks !== this.#marks.value;
    this.#marks.value = marks;
    if (isOtherHead) this.#head.wear(head);
    return isChanged;
  }

  draw(frame: Frame, cellPixels: number, moment: Moment): void {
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

    const step = frame.podium.find(({ seat }) => seat === this.#seat);
    this.object.position.y = step ? stepHeight(step.rank) : 0;

    const won = frame.winners.includes(this.#seat);
    const lunge = this.#lunge(frame, moment);
    const path = lunging(snake.path, snake.facing, lunge);
    const length = snake.coils ? lengthOf(snake.path) : Infinity;
    const shownAt = (point: Point): number => (frame.sight ? visibility(frame.sight.eye, point) : 1);
    const posture = snake.coils ? new Posture(path, coilOf(length), shownAt) : undefined;
    const perch = (1 - MathUtils.smoothstep(length, 0.2, 1.1)) * (1 - 0.7 * lunge);
    this.#spine.follow(path);
    this.#tube.extrude(this.#spine, this.#swallow(frame, moment), posture);
    const pose = {
      at: path[0] ?? at,
      lift: posture?.liftAt(0) ?? 0,
      perch,
      lunge,
      boldness: boldnessAt(cellPixels) * shownAt(at),
      won,
      leads: frame.leader === this.#seat,
    };
    this.#head.draw(snake, pose, frame.apple, moment);
    this.#brightness.value = snake.state === "away" ? AWAY_BRIGHTNESS : 1;
    this.#own.value = Number(snake.own);

    const { sprites } = this.#context;
    sprites.lay("shadow", at.x + 0.05, at.y + 0.12, 1.7, INK, 0.5 * shownAt(at));
    // With limited sight, the player's snake is always in the middle, so it needs no ring.
    if (snake.own && !frame.sight) sprites.encircle(at.x, 0.3, at.y, 2.3 * pose.boldness, WHITE);
    if (won) drawLimelight(sprites, at, moment);
    else if (snake.state === "paused") {
      drawBeacon(sprites, at, snake.facing, this.#colour, moment.nowMs - this.#appearedMs, moment);
    }
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }

  #lunge({ cues }: Frame, { nowMs, still }: Moment): number {
    if (cues.some(({ type, seat }) => type === "strike" && seat === this.#seat)) this.#struckMs = nowMs;
    return still ? 0 : lungeAt(nowMs - this.#struckMs);
  }

  /** Returns how far down the body each swallowed apple has travelled. */
  #swallow({ cues }: Frame, { nowMs, still }: Moment): number[] {
    if (!still && cues.some(({ type, seat }) => type === "apple" && seat === this.#seat))
      this.#bitesMs.push(nowMs);
    const depthOf = (biteMs: number): number => (nowMs - biteMs) * SWALLOW_CELLS_PER_MS;
    this.#bitesMs = this.#bitesMs.filter((biteMs) => depthOf(biteMs) < this.#spine.length + 1);
    return this.#bitesMs.map(depthOf);
  }
}
