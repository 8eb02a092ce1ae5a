import { QUALITIES, type Quality } from "../../scene/stage.ts";

/** A frame longer than this means fewer than about 36 frames a second. */
const SLOW_FRAME_MS = 28;
/** No display is slower than this, so longer frames are the picture's fault. */
const SLOWEST_DISPLAY_MS = 40;
const WINDOW_MS = 1500;
/** With fewer frames, one long frame would look like a trend. The first frame after a tab was hidden is such a frame. */
const FEWEST_FRAMES = 4;
/** This many idle frames let the GPU finish its work. */
const IDLE_FRAMES = 5;
/** A higher quality is tried after this many smooth windows. Each failed try multiplies the wait by `growth`. */
const PATIENCE = { first: 10, growth: 4 };

/** Chooses the quality from the pace of the frames. */
export class AutoQuality {
  #level = QUALITIES.length - 1;
  #gaps: number[] = [];
  #lastMs: number | null = null;
  /** This is the time between frames when nothing is drawn. Power saving may limit a display to 30 frames a second. */
  #displayMs = 0;
  /** While the display is being measured, this holds the slow frame time that started the measurement. */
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
    // The display is no longer limited by power saving.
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
