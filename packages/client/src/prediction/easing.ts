import type { Point, SnakeFrame } from "./frame.ts";

const HALF_LIFE_MS = 45;
/** A larger error is no misprediction but a gap in what was seen, so the snake jumps. */
const LARGEST_ERROR = 4;
/** How many cells behind the head share in a correction. */
const REACH = 4;
const NEGLIGIBLE = 0.002;

/** Hides the jump of one snake's head when a guess about it turns out wrong. */
export class Easing {
  #error: Point = { x: 0, y: 0 };
  #life = 0;

  /** Both poses are for the same moment, before and after the news. */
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
