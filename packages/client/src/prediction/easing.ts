import type { Point, SnakeFrame } from "./frame.ts";

const HALF_LIFE_MS = 45;
/** A larger error means that the client missed some ticks, so the snake jumps instead of sliding. */
const LARGEST_ERROR = 4;
/** A correction also moves this many cells behind the head. */
const REACH = 4;
const NEGLIGIBLE = 0.002;

/** An Easing smooths the jump of a snake's head after a wrong prediction. */
export class Easing {
  #error: Point = { x: 0, y: 0 };
  #life = 0;

  /** Both poses are for the same moment. `guessed` is from before the server's update, and `known` from after it. */
  correct(guessed: SnakeFrame | null, known: SnakeFrame): void {
    const [from] = guessed?.life === known.life ? guessed.path : [];
    const [to] = known.path;
    if (!from || !to) return;
    const error = { x: this.#error.x + from.x - to.x, y: this.#error.y + from.y - to.y };
    this.#error = Math.hypot(error.x, error.y) <= LARGEST_ERROR ? error : { x: 0, y: 0 };
  }

  apply(pose: SnakeFrame, elapsedMs: number): SnakeFrame {
    const kept = pose.life === this.#life ? 0.5 ** (elapsedMs / HALF_LIFE_MS) : 0;
    const error = (this.#error = { x: this.#error.x * kept, y: this.#error.y * kept });
    this.#life = pose.life;
    if (Math.hypot(error.x, error.y) < NEGLIGIBLE) return pose;

    let distance = 0;
    const path = pose.path.map((point, index) => {
      const before = pose.path[index - 1] ?? point;
      distance += Math.hypot(point.x - before.x, point.y - before.y);
      const share = Math.max(0, 1 - distance / REACH);
      return { x: point.x + error.x * share, y: point.y + error.y * share };
    });
    return { ...pose, path };
  }
}
