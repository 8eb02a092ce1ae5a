/** Below about 36 frames a second. */
const SLOW_FRAME_MS = 28;
const WINDOW_MS = 1500;
/** With fewer, one long frame, such as the first after a hidden spell, would pass for a trend. */
const FEWEST_FRAMES = 3;

/** Tells when frames are slow as a rule, and not just once. */
export class FramePace {
  #gaps: number[] = [];
  #lastMs: number | null = null;
  #spanMs = 0;

  /** Call it on every frame. It says yes at most once for each stretch that it has watched. */
  isTooSlow(nowMs: number): boolean {
    const gap = nowMs - (this.#lastMs ?? nowMs);
    this.#lastMs = nowMs;
    this.#gaps.push(gap);
    this.#spanMs += gap;
    if (this.#spanMs < WINDOW_MS || this.#gaps.length <= FEWEST_FRAMES) return false;
    const slow = this.#gaps.filter((each) => each > SLOW_FRAME_MS).length > this.#gaps.length / 2;
    this.#gaps = [];
    this.#spanMs = 0;
    return slow;
  }
}
