import { type Direction, STEP } from "@zmeika/rules";

const SWING_MS = 70;
/** A swing starts this far in, so that the frame which first learns of a turn already shows it. */
const HEAD_START_MS = 16;

/** The turn about the vertical that points a model, built facing right, in `direction`. */
export function yawOf(direction: Direction): number {
  const { x, y } = STEP[direction];
  return Math.atan2(-y, x);
}

/** Swings a head the short way round to where it faces. */
export class Swing {
  #facing: Direction = "right";
  #arc = 0;
  #startMs = -Infinity;

  snap(facing: Direction): void {
    this.#facing = facing;
    this.#startMs = -Infinity;
  }

  yaw(facing: Direction, nowMs: number): number {
    if (facing !== this.#facing) {
      const arc = yawOf(facing) - this.#yawAt(nowMs);
      this.#arc = Math.atan2(Math.sin(arc), Math.cos(arc));
      this.#facing = facing;
      this.#startMs = nowMs - HEAD_START_MS;
    }
    return this.#yawAt(nowMs);
  }

  #yawAt(nowMs: number): number {
    const left = Math.min(1, Math.max(0, 1 - (nowMs - this.#startMs) / SWING_MS));
    return yawOf(this.#facing) - this.#arc * left ** 2;
  }
}
