import type { HunterFrame } from "@zmeika/client";
import { STEP } from "@zmeika/rules";
import { type Camera, type Color, MathUtils, Mesh, Vector2 } from "three";
import { HUNTER_COLOURS } from "../../ui/palette.ts";
import { INK, WHITE } from "../effects/colours.ts";
import { rgb } from "../paint.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { hunterGeometry, hunterMaterial, type HunterUniforms } from "./hunter-shape.ts";

const HOVER = 0.68;
const SIZE = 1.18;
/** A hunter leans back by this share of the camera's pitch, so that its face is visible from above. */
const LEAN = 0.85;

export function hunterColour(index: number): Color {
  return rgb(HUNTER_COLOURS[index] ?? HUNTER_COLOURS[0]);
}

/** Draws one hunter. When a match has fewer hunters, it is hidden but not destroyed. */
export class Hunter {
  readonly object: Mesh;
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #index: number;
  readonly #uniforms: HunterUniforms;
  #lastMs = -Infinity;

  constructor(index: number, context: SceneContext) {
    this.#context = context;
    this.#index = index;
    this.#uniforms = {
      colour: { value: hunterColour(index) },
      look: { value: new Vector2() },
      awake: { value: 1 },
      seconds: { value: 0 },
    };
    this.object = new Mesh(
      this.#resources.keep(hunterGeometry(context.detail.sides)),
      this.#resources.keep(hunterMaterial(this.#uniforms)),
    );
    // The hunter is drawn after the sprites, so that its own halo does not wash out its face.
    this.object.renderOrder = 2;
  }

  draw(hunter: HunterFrame | undefined, camera: Camera, { nowMs, seconds }: Moment): void {
    const { object } = this;
    object.visible = hunter !== undefined;
    if (!hunter) return;
    const { colour, look, awake } = this.#uniforms;
    const elapsed = Math.max(0, nowMs - this.#lastMs) / 1000;
    this.#lastMs = nowMs;
    const step = hunter.facing && !hunter.resting ? STEP[hunter.facing] : { x: 0, y: 0 };
    const { x: pitch, y: yaw } = camera.rotation;
    look.value.x = MathUtils.damp(look.value.x, step.x * Math.cos(yaw) - step.y * Math.sin(yaw), 30, elapsed);
    look.value.y = MathUtils.damp(
      look.value.y,
      -step.x * Math.sin(yaw) - step.y * Math.cos(yaw),
      30,
      elapsed,
    );
    awake.value = MathUtils.damp(awake.value, Number(!hunter.resting), 14, elapsed);
    this.#uniforms.seconds.value = seconds * (hunter.resting ? 0.3 : 1) + this.#index;

    const { x, y: z } = hunter.position;
    const y = HOVER + (0.08 + 0.06 * Math.sin(3 * seconds + 2 * this.#index)) * awake.value;
    // The hunter is moved slightly towards the camera, so that it appears over its own cell.
    const nearer = 0.2 * Math.cos(pitch);
    object.position.set(x + nearer * Math.sin(yaw), y, z + nearer * Math.cos(yaw));
    object.rotation.set(LEAN * pitch, yaw, 0.2 * (awake.value - 1) - 0.1 * look.value.x, "YXZ");
    object.scale.setScalar(SIZE * (0.88 + 0.12 * awake.value));

    const { sprites } = this.#context;
    sprites.lay("glow", x, z, 3.6, colour.value, 0.15 + 0.7 * awake.value);
    sprites.lay("shadow", x, z + 0.1, 1, INK, 0.5);
    sprites.glow(x, y, z, 3, colour.value, 0.15 + 0.85 * awake.value);
    if (!hunter.resting) return;
    for (const offset of [0.3, 0.7]) {
      const rise = (0.6 * seconds + offset) % 1;
      const strength = Math.min(1, 2 * Math.sin(rise * Math.PI));
      sprites.stand("snore", x + 0.45 + 0.5 * rise, 1.2, z - 0.6 * rise, 0.3 + 0.4 * rise, WHITE, strength);
    }
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }
}
