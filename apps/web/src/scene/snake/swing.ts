import { type Direction, STEP } from "@zmeika/rules";

const SWING_MS = 70;
/** A swing starts as if this much time had passed, so that a turn is visible in its first frame. */
const HEAD_START_MS = 16;

/** Returns the rotation around the vertical axis that turns a model facing right to face `direction`. */
export function yawOf(direction: Direction): number {
  const { x, y } = STEP[direction];
  return Math.atan2(-y, x);
}

/** Turns a head to its new direction by the shorter way. */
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
