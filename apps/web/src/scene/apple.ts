import type { Frame } from "@zmeika/client";
import type { Cell } from "@zmeika/rules";
import {
  type BufferGeometry,
  type Camera,
  CylinderGeometry,
  Group,
  LatheGeometry,
  MathUtils,
  Mesh,
  SphereGeometry,
  SplineCurve,
  Vector2,
  Vector3,
} from "three";
import { APPLE } from "../ui/palette.ts";
import type { Rig } from "./camera/rig.ts";
import { INK, WHITE } from "./effects/colours.ts";
import { glossyMaterial, outlineMaterial } from "./glossy.ts";
import { merge, rgb, tint } from "./paint.ts";
import { Resources } from "./resources.ts";
import type { Moment, SceneContext } from "./scene-context.ts";
import { boldnessAt } from "./snake/boldness.ts";

/**
 * Each point is a radius and a height. The outline runs from the dimple at the bottom to the hollow around the
 * stem.
 */
const OUTLINE = [
  [0, -0.3],
  [0.13, -0.36],
  [0.29, -0.25],
  [0.41, 0],
  [0.4, 0.2],
  [0.27, 0.35],
  [0.11, 0.33],
  [0, 0.24],
] as const;
const HOVER = 0.6;
const GROWTH_MS = 380;
const ANNOUNCEMENT_MS = 900;
const GLOW = rgb(APPLE.glow);
const BLUSH = rgb(APPLE.blush);
/** Red looks dark in greyscale and to some colour-blind players, so the apple needs a light edge on a dark floor. */
const CREAM = rgb("#fff0c8");

function fruitGeometry(sides: number): BufferGeometry {
  const outline = new SplineCurve(OUTLINE.map(([radius, height]) => new Vector2(radius, height)));
  return tint(new LatheGeometry(outline.getPoints(2 * sides), 2 * sides), ({ x, y, z }) => {
    const streak = 0.75 + 0.25 * Math.sin(5 * Math.atan2(z, x));
    return rgb(APPLE.skin).lerp(BLUSH, 0.22 * streak * MathUtils.smoothstep(y, 0.05, 0.4));
  });
}

function sprigGeometry(): BufferGeometry {
  const stem = new CylinderGeometry(0.04, 0.025, 0.3, 6).rotateZ(0.25).translate(-0.03, 0.39, 0);
  const leaf = new SphereGeometry(1, 8, 8).rotateZ(Math.PI / 2);
  const positions = leaf.getAttribute("position");
  for (let index = 0; index < positions.count; index++) {
    // The leaf is arched, and narrow at both ends.
    const fullness = 1 - positions.getX(index) ** 2;
    positions.setY(index, positions.getY(index) + 2.5 * fullness);
    positions.setZ(index, positions.getZ(index) * Math.sqrt(Math.max(0, fullness)));
  }
  leaf.scale(0.26, 0.02, 0.15).rotateZ(0.35).translate(0.22, 0.5, 0);
  return merge([tint(stem, rgb(APPLE.stem)), tint(leaf, rgb(APPLE.leaf))]);
}

export class Apple {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #edge = { value: CREAM };
  #arrivedMs = 0;

  constructor(context: SceneContext) {
    const resources = this.#resources;
    this.#context = context;
    this.object.visible = false;
    const fruit = resources.keep(fruitGeometry(context.detail.sides));
    this.object.add(
      new Mesh(fruit, resources.keep(outlineMaterial(context, this.#edge, 0.1))),
      new Mesh(fruit, resources.keep(glossyMaterial(context, { glow: 0.2 }))),
      new Mesh(resources.keep(sprigGeometry()), resources.keep(glossyMaterial(context, {}))),
    );
  }

  draw(
    { apple: cell, appleMovesIn }: Frame,
    { camera, cellPixels }: Rig,
    { nowMs, seconds, still }: Moment,
  ): void {
    const { object } = this;
    const { sprites, lighting } = this.#context;
    const appleLight = lighting.apple;
    this.#edge.value = lighting.pale.value ? INK : CREAM;
    if (cell && (!object.visible || cell.x !== object.position.x || cell.y !== object.position.z)) {
      this.#arrivedMs = nowMs;
    }
    object.visible = cell !== null;
    appleLight.value.w = 0;
    if (!cell) return;

    const { x, y: z } = cell;
    const ageMs = still ? Infinity : nowMs - this.#arrivedMs;
    const toGrow = Math.max(0, 1 - ageMs / GROWTH_MS);
    const bob = Math.sin(seconds * 2.6);
    object.position.set(x, HOVER + 0.06 * bob, z);
    // A new apple starts large and shrinks, so that it can be recognised from its first frame.
    object.scale.setScalar(1.08 * boldnessAt(cellPixels) + 0.45 * toGrow ** 2 * Math.cos(7 * (1 - toGrow)));
    if (appleMovesIn) object.scale.multiplyScalar(1 - 0.5 / Math.sqrt(appleMovesIn));
    // The apple leans away from the camera, so that the camera sees its outline and not only its top.
    object.rotation.set(-0.55, camera.rotation.y, 0, "YXZ");
    object.rotateY(0.5 * Math.sin(seconds * 0.9));

    const strength = 1 + 0.1 * bob + 0.3 * toGrow;
    appleLight.value.set(x, HOVER + 0.3, z, strength);
    sprites.lay("glow", x, z, 6, GLOW, (lighting.pale.value ? 0.4 : 0.7) * strength);
    sprites.lay("shadow", x, z + 0.08, 1.2, INK, 0.6);
    sprites.glow(x, HOVER, z, 2.4, GLOW, 0.16 * strength);
    for (let mote = 0; mote < 3; mote++) {
      const rise = (seconds * 0.45 + mote / 3) % 1;
      const angle = seconds + mote * 2.1;
      const size = 0.42 * Math.sin(rise * Math.PI);
      sprites.stand(
        "star",
        x + 0.62 * Math.cos(angle),
        0.3 + rise,
        z + 0.62 * Math.sin(angle),
        size,
        BLUSH,
        1.5,
      );
    }
    if (appleMovesIn) this.#countDown(cell, appleMovesIn, boldnessAt(cellPixels), camera);
    if (ageMs < ANNOUNCEMENT_MS) this.#announce(cell, ageMs / ANNOUNCEMENT_MS);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }

  /** The countdown follows ticks and not time, so it also shows with reduced motion and in a paused replay. */
  #countDown({ x, y: z }: Cell, movesLeft: number, boldness: number, camera: Camera): void {
    const { sprites } = this.#context;
    const size = 1.3 * boldness;
    sprites.encircle(x, HOVER, z, 1.4 + Math.sqrt(movesLeft), BLUSH);
    // The number is moved up on the screen and not in the world. Otherwise it would cover the apple when seen from
    // above.
    const tag = new Vector3(0, size, 0).applyQuaternion(camera.quaternion).add({ x, y: 2 * HOVER, z });
    sprites.stand("tag", tag.x, tag.y, tag.z, size, GLOW, 1);
    sprites.write(movesLeft, tag.x, tag.y, tag.z, 0.78 * size, WHITE, 1);
  }

  #announce({ x, y: z }: Cell, progress: number): void {
    const { sprites } = this.#context;
    const left = 1 - progress;
    sprites.lay("ring", x, z, 6 - 3.6 * left ** 2, GLOW, 1.4 * left);
    sprites.lay("ring", x, z, 3.5 - 1.6 * left ** 2, BLUSH, left);
    sprites.lay("rays", x, z, 4, BLUSH, 0.35 * left ** 2, progress);
  }
}
