import { PLACES } from "@zmeika/client";
import { percentiles, printTable, spreadOf, verdict } from "@zmeika/testkit";
import { drawBlind, meteredPage, readMeter, seeFrames, watchStaged } from "@zmeika/testkit/browser";
import type { Browser } from "playwright-core";

const WARM_UP_FRAMES = 30;

export async function reportFrames(browser: Browser, stagedOrigin: string): Promise<void> {
  const rows = [];
  for (const place of PLACES) {
    for (const quality of ["low", "high"] as const) {
      const page = await meteredPage(browser, quality, 640, 480);
      await page.goto(`${stagedOrigin}/?trace`);
      // High quality is meant for a graphics card, where scripts do not wait for drawing. So drawing is skipped
      // there.
      await drawBlind(page, quality === "high");
      await watchStaged(page, `${place}-long`);
      await seeFrames(page, WARM_UP_FRAMES);
      const first = (await readMeter(page)).frames.length;
      await seeFrames(page, 300);
      const frames = (await readMeter(page)).frames.slice(first);
      await page.close();

      const script = spreadOf(frames.map(({ scriptMs }) => scriptMs));
      const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
      const rate = (1000 * (frames.length - 1)) / ((frames.at(-1)?.at ?? NaN) - (frames[0]?.at ?? NaN));
      rows.push([
        place,
        quality,
        `${drawCalls} (≤ 60: ${verdict(drawCalls <= 60)})`,
        `${percentiles(script)} (< 2: ${verdict(script.p50 < 2)})`,
        quality === "low" ? `${rate.toFixed(1)} (≥ 30: ${verdict(rate >= 30)})` : "",
      ]);
    }
  }
  const head = ["place", "quality", "draw calls", "script, ms (p50 / p95 / p99)", "frames a second"];
  printTable("Four snakes of 100 cells at 640 × 480", head, rows);
}
