import type { Frame } from "@zmeika/client";
import { Color, Scene } from "three";
import { GARDEN } from "../palette.ts";
import { Apple } from "./apple.ts";
import type { Detail } from "./detail.ts";
import { Garden } from "./garden.ts";
import { Snake } from "./snake.ts";

/** All the objects at one level of detail, kept in step with the frames. */
export class Diorama {
  readonly scene = new Scene();
  readonly #detail: Detail;
  readonly #apple: Apple;
  readonly #snakes = new Map<number, Snake>();
  #garden: Garden | null = null;

  constructor(detail: Detail) {
    this.#detail = detail;
    this.#apple = new Apple(detail);
    this.scene.background = new Color(GARDEN.night);
    this.scene.add(this.#apple.object);
  }

  show(frame: Frame, nowMs: number, reducedMotion: boolean): void {
    if (!this.#garden?.fits(frame.field)) {
      this.#garden?.dispose();
      this.#garden = new Garden(frame.field, this.#detail);
      this.scene.add(this.#garden.object);
    }
    for (const { seat } of frame.snakes) {
      if (this.#snakes.has(seat)) continue;
      const snake = new Snake(seat, this.#detail);
      this.#snakes.set(seat, snake);
      this.scene.add(snake.object);
    }
    for (const [seat, snake] of this.#snakes) {
      const pose = frame.snakes.find((each) => each.seat === seat);
      snake.draw(pose, nowMs, reducedMotion);
    }
    this.#apple.draw(frame.apple, nowMs, reducedMotion);
  }

  dispose(): void {
    this.#garden?.dispose();
    this.#apple.dispose();
    for (const snake of this.#snakes.values()) snake.dispose();
  }
}
