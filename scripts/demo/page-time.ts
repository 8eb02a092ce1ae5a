import type { Page } from "playwright-core";

/** Stops the page's clock, and holds back its animation frames until `drawFrame`. Call this before loading the page. */
export async function stopTime(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  // Playwright's clock would draw every 16 ms, even while a scene skips ahead.
  await page.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    let requests = 0;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    addEventListener("demo:draw", () => {
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(performance.now());
    });
  });
}

/**
 * CSS animations follow real time, so this pauses them and advances them by `elapsedMs`. Returns whether the place
 * is built.
 */
export function drawFrame(page: Page, elapsedMs: number): Promise<boolean> {
  return page.evaluate((ms) => {
    let isSettled = false;
    addEventListener(
      "zmeika:frame",
      (event) => ({ isSettled } = (event as CustomEvent<{ isSettled: boolean }>).detail),
      { once: true },
    );
    dispatchEvent(new Event("demo:draw"));
    for (const animation of document.getAnimations()) {
      const time = ms + (animation.playState === "paused" ? Number(animation.currentTime) : 0);
      animation.pause();
      if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
      else animation.currentTime = time;
    }
    return isSettled;
  }, elapsedMs);
}
