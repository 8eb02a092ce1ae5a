import type { Point, SnakeFrame } from "@zmeika/client";
import { type BufferGeometry, Group, type Material, MathUtils, Mesh } from "three";
import type { Moment } from "../kit.ts";
import type { Resources } from "../resources.ts";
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

/** Where the skull hinges on the jaw. */
const HINGE = { x: -0.35, y: 0.25 };
const SIZE = 1.08;

export class Head {
  readonly object = new Group();
  readonly swing = new Swing();
  readonly #hinge = new Group();
  readonly #eyes: readonly Mesh[];
  readonly #tongue: Mesh;
  readonly #crown: Mesh;
  #open = 0;
  #look = 0;
  #lastMs = 0;

  constructor(seat: number, sides: number, skin: Material, plain: Material, resources: Resources) {
    const part = (shape: BufferGeometry, material = plain): Mesh => new Mesh(resources.keep(shape), material);
    this.#eyes = [-1, 1].map((side) => {
      const eye = part(eyeGeometry(sides));
      eye.position.set(EYE.x, EYE.y, side * EYE.z);
      return eye;
    });
    this.#tongue = part(tongueGeometry());
    this.#tongue.position.set(0.56, 0.28, 0);
    this.#crown = part(crownGeometry());
    this.#crown.position.set(-0.3, 0.9, 0);
    this.#crown.scale.setScalar(1.3);
    // It leans against the tilt of a cheering head.
    this.#crown.rotation.z = -0.3;
    const upper = new Group();
    upper.add(part(skullGeometry(sides), skin), part(faceGeometry(seat, sides)), this.#crown, ...this.#eyes);
    upper.position.set(-HINGE.x, -HINGE.y, 0);
    this.#hinge.add(upper).position.set(HINGE.x, HINGE.y, 0);
    this.object.add(this.#hinge, part(jawGeometry(seat, sides)), this.#tongue).scale.setScalar(SIZE);
  }

  draw(
    snake: SnakeFrame,
    at: Point,
    apple: Point | null,
    won: boolean,
    { nowMs, seconds, still }: Moment,
  ): void {
    const elapsed = Math.max(0, nowMs - this.#lastMs) / 1000;
    this.#lastMs = nowMs;
    const yaw = this.swing.yaw(snake.facing, nowMs);
    const cheer = won ? Math.abs(Math.sin(seconds * 5)) : 0;
    this.object.position.set(at.x, 0.12 * cheer, at.y);
    this.object.rotation.set(0, yaw, 0.25 * cheer);
    this.#crown.visible = won;

    this.#open = MathUtils.damp(this.#open, won ? 0.4 : gape(at, snake.facing, apple), 30, elapsed);
    this.#hinge.rotation.z = 0.62 * this.#open;
    this.#look = MathUtils.damp(this.#look, glance(at, yaw, apple), 18, elapsed);
    // The eyes tip forward as the skull tips back, and so stay on the apple.
    for (const eye of this.#eyes) eye.rotation.set(0, this.#look, -0.4 * this.#open);

    const out = still || snake.state === "away" ? 0 : flick(seconds, snake.seat) * (1 - this.#open);
    this.#tongue.visible = out > 0.05;
    this.#tongue.scale.x = Math.max(0.05, out);
    this.#tongue.rotation.y = 0.22 * Math.sin(seconds * 38);
  }
}
