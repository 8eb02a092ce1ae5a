import { QUALITIES, type Quality } from "../../scene/stage.ts";

/** Below about 36 frames a second. */
const SLOW_FRAME_MS = 28;
/** No display is slower than this, so longer frames are the picture's fault. */
const SLOWEST_DISPLAY_MS = 40;
const WINDOW_MS = 1500;
/** With fewer, one long frame, such as the first after a hidden spell, would pass for a trend. */
const FEWEST_FRAMES = 4;
/** Enough for the GPU to finish what it was given. */
const IDLE_FRAMES = 5;
/** Smooth windows before a step up is tried. Each step that fails makes the wait for the next so much longer. */
const PATIENCE = { first: 10, growth: 4 };

/** Chooses the quality from the pace of the frames. */
export class AutoQuality {
  #level = QUALITIES.length - 1;
  #gaps: number[] = [];
  #lastMs: number | null = null;
  /** Between frames when nothing is drawn. Power saving may cap a display at 30 a second. */
  #displayMs = 0;
  /** While that is being measured, the pace that gave cause. */
  #doubtedMs: number | null = null;
  #smoothWindows = 0;
  #patience = PATIENCE.first;
  #hasSteppedUp = false;

  get quality(): Quality {
    return QUALITIES[this.#level] ?? "low";
  }

  get #isMeasuring(): boolean {
    return this.#doubtedMs !== null;
  }

  /** Call it on every frame; it returns whether to draw this one. A step up rebuilds the scene, so it waits for `isCalm`. */
  frame(nowMs: number, isCalm: boolean): boolean {
    if (this.#lastMs !== null) this.#gaps.push(nowMs - this.#lastMs);
    this.#lastMs = nowMs;
    const gaps = this.#gaps;
    if (this.#doubtedMs !== null) {
      if (gaps.length < IDLE_FRAMES) return false;
      this.#displayMs = Math.min(...gaps.splice(0), SLOWEST_DISPLAY_MS);
      if (this.#isSlow(this.#doubtedMs)) this.#stepDown();
      this.#doubtedMs = null;
    } else if (gaps.length >= FEWEST_FRAMES && gaps.reduce((sum, gap) => sum + gap) >= WINDOW_MS) {
      this.#judge(gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0, isCalm);
      this.#gaps = [];
    }
    return !this.#isMeasuring;
  }

  #judge(usualMs: number, isCalm: boolean): void {
    // The cap has been lifted.
    if (usualMs < this.#displayMs * 0.8) this.#displayMs = usualMs;
    this.#smoothWindows = this.#isSlow(usualMs) ? 0 : this.#smoothWindows + 1;
    if (this.#smoothWindows === 0) {
      if (usualMs > SLOWEST_DISPLAY_MS) this.#stepDown();
      else if (this.#level > 0) this.#doubtedMs = usualMs;
    } else if (isCalm && this.#smoothWindows >= this.#patience && this.#level < QUALITIES.length - 1) {
      this.#smoothWindows = 0;
      this.#hasSteppedUp = true;
      this.#level++;
    }
  }

  #isSlow(gapMs: number): boolean {
    return gapMs > Math.max(SLOW_FRAME_MS, this.#displayMs * 1.3);
  }

  #stepDown(): void {
    if (this.#hasSteppedUp) this.#patience *= PATIENCE.growth;
    this.#hasSteppedUp = false;
    this.#level = Math.max(0, this.#level - 1);
  }
}
