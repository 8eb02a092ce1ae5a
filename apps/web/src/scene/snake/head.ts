import type { HeadShape, Point, SnakeFrame } from "@zmeika/client";
import {
  BufferAttribute,
  type BufferGeometry,
  Group,
  type IUniform,
  type Material,
  MathUtils,
  Mesh,
} from "three";
import { INK, WHITE } from "../effects/colours.ts";
import { glossyMaterial, outlineMaterial } from "../glossy.ts";
import { merge } from "../paint.ts";
import type { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { flick, gape, glance } from "./expression.ts";
import {
  crownGeometry,
  EYE,
  eyeGeometry,
  faceGeometry,
  jawGeometry,
  skullGeometry,
  tongueGeometry,
} from "./head-shapes.ts";
import { Swing } from "./swing.ts";
import { trimGeometries } from "./trims.ts";

/** The skull hinges on the jaw at this point. */
const HINGE = { x: -0.35, y: 0.25 };
const SIZE = 1.08;
/** A head that rests on its coil is raised, and is made smaller so that the coil can be seen. */
const PERCHED = { lift: 0.55, shrink: 0.26 };

/** Describes the pose of a head. */
export interface HeadPose {
  readonly at: Point;
  readonly lift: number;
  /** Says how far the head has settled on its coil, from 0 to 1. */
  readonly perch: number;
  readonly lunge: number;
  /** This multiplies the size of the head. */
  readonly boldness: number;
  readonly won: boolean;
  readonly leads: boolean;
}

const UPPER_BONE = 1;

function onBone(part: BufferGeometry, bone: number): BufferGeometry {
  const bones = new Float32Array(part.getAttribute("position").count).fill(bone);
  return part.setAttribute("bone", new BufferAttribute(bones, 1));
}

export class Head {
  readonly object = new Group();
  readonly swing = new Swing();
  readonly #hinge = new Group();
  readonly #eyes = [new Group(), new Group()] as const;
  readonly #tongue = new Group();
  readonly #crown: Mesh;
  readonly #features: Mesh;
  /** Every shape of head has these parts. They are indexed by bone. */
  readonly #parts: BufferGeometry[];
  readonly #trimOf: (shape: HeadShape) => BufferGeometry[];
  readonly #edge = { value: INK };
  #shape: HeadShape = "round";
  #open = 0;
  #look = 0;
  #lastMs = 0;

  constructor(
    seat: number,
    context: SceneContext,
    skin: Material,
    brightness: IUniform<number>,
    resources: Resources,
  ) {
    const { sides } = context.detail;
    const part = (shape: BufferGeometry, material: Material): Mesh =>
      new Mesh(resources.keep(shape), material);
    const upper = new Group();
    const bones = [this.object, upper, this.#tongue, ...this.#eyes].map(({ matrixWorld }) => matrixWorld);
    this.#parts = [
      jawGeometry(seat, sides),
      faceGeometry(seat, sides),
      tongueGeometry(),
      ...this.#eyes.map(() => eyeGeometry(sides)),
    ].map(onBone);
    this.#trimOf = (shape) => trimGeometries(shape, seat, sides).map((trim) => onBone(trim, UPPER_BONE));
    this.#features = new Mesh(
      merge(this.#parts),
      resources.keep(glossyMaterial(context, { brightness, bones })),
    );
    resources.keep({ dispose: () => this.#features.geometry.dispose() });
    const skull = part(skullGeometry(sides), skin);
    const outline = new Mesh(skull.geometry, resources.keep(outlineMaterial(context, this.#edge, 0.12)));
    this.#eyes.forEach((eye, side) => eye.position.set(EYE.x, EYE.y, (2 * side - 1) * EYE.z));
    this.#tongue.position.set(0.56, 0.28, 0);
    this.#crown = part(crownGeometry(), resources.keep(glossyMaterial(context, { brightness })));
    // The crown leans forward to balance the tilt of a cheering head.
    this.#crown.rotation.z = -0.3;
    upper.add(skull, outline, this.#crown, ...this.#eyes);
    upper.position.set(-HINGE.x, -HINGE.y, 0);
    this.#hinge.add(upper).position.set(HINGE.x, HINGE.y, 0);
    this.object.add(this.#hinge, this.#features, this.#tongue);
  }

  get shape(): HeadShape {
    return this.#shape;
  }

  wear(shape: HeadShape): void {
    this.#shape = shape;
    this.#features.geometry.dispose();
    this.#features.geometry = merge([...this.#parts, ...this.#trimOf(shape)]);
  }

  draw(
    snake: SnakeFrame,
    { at, lift, perch, lunge, boldness, won, leads }: HeadPose,
    apple: Point | null,
    { nowMs, seconds, still }: Moment,
  ): void {
    const elapsed = Math.max(0, nowMs - this.#lastMs) / 1000;
    this.#lastMs = nowMs;
    const yaw = this.swing.yaw(snake.facing, nowMs);
    const cheer = won ? Math.abs(Math.sin(seconds * 5)) : 0;
    this.object.position.set(at.x, lift + PERCHED.lift * perch + 0.12 * cheer, at.y);
    this.object.visible = boldness > 0;
    this.object.scale.setScalar(SIZE * boldness * (1 - PERCHED.shrink * perch * (1 - lunge)));
    this.object.rotation.set(0, yaw, 0.25 * cheer);
    this.#edge.value = snake.own ? WHITE : INK;
    this.#crown.visible = won || leads;
    this.#crown.position.set(-0.34, won ? 0.9 : 0.76, 0);
    this.#crown.scale.setScalar(won ? 1.3 : 0.72);

    this.#open = MathUtils.damp(this.#open, won ? 0.4 : gape(at, snake.facing, apple), 30, elapsed);
    this.#open = Math.max(this.#open, lunge);
    this.#hinge.rotation.z = 0.62 * this.#open;
    this.#look = MathUtils.damp(this.#look, glance(at, yaw, apple), 18, elapsed);
    // The eyes tilt forward as the skull tilts back, so they keep looking at the apple.
    for (const eye of this.#eyes) eye.rotation.set(0, this.#look, -0.4 * this.#open);

    const out = still || snake.state === "away" ? 0 : flick(seconds, snake.seat) * (1 - this.#open);
    this.#tongue.scale.setScalar(out > 0.05 ? 1 : 1e-3).x *= Math.max(0.05, out);
    this.#tongue.rotation.y = 0.22 * Math.sin(seconds * 38);
  }
}
