import { gzipSync } from "node:zlib";
import { type MatchOptions, PLACES } from "@zmeika/client";
import { printTable, verdict } from "@zmeika/testkit";
import {
  drawBlind,
  launchChromium,
  meteredPage,
  readMeter,
  seePlace,
  untilInPage,
} from "@zmeika/testkit/browser";
import type { Browser, Page } from "playwright-core";
import { longestTask } from "./task-trace.ts";

/** This time runs from the start of the countdown, and covers the first bites and crashes. */
const WATCHED_MS = 6000;

/** Presses the first screen's main button, and adds these options to its request. */
async function playBots(page: Page, options: MatchOptions): Promise<void> {
  await page.route("**/matchmake/create/match", (route) =>
    route.continue({ postData: { ...(route.request().postDataJSON() as object), ...options } }),
  );
  await page.locator(".shortcuts .primary").click();
}

/** Software drawing cannot keep up with the rich scene, so automatic quality drops to low during the match. */
async function stepDown(page: Page, place: string): Promise<void> {
  await drawBlind(page, false);
  await untilInPage(page, `window.meter.frame.quality === "low"`);
  await seePlace(page, place);
}

export async function reportDownload(browser: Browser, origin: string): Promise<void> {
  const rows = [];
  for (const [place, language] of PLACES.flatMap((each) => ["en", "ru"].map((tag) => [each, tag] as const))) {
    const page = await meteredPage(browser, "high", 640, 480, language);
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") scripts.push(response.body());
    });
    await page.goto(`${origin}/?trace`);
    await drawBlind(page, true);
    await seePlace(page, "garden");
    await playBots(page, { place });
    await page.getByRole("timer").first().waitFor();
    await seePlace(page, place);
    const kilobytes =
      (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
    await page.close();
    rows.push([place, language, `${kilobytes.toFixed(0)} (≤ 350: ${verdict(kilobytes <= 350)})`]);
  }
  printTable("Gzipped JavaScript before the first match", ["place", "language", "KB"], rows);
}

/**
 * Each row uses a new browser, as on a first visit. A browser with cached shaders would hide the time to compile
 * them.
 */
export async function reportTasks(origin: string): Promise<void> {
  const rows = [];
  for (const place of PLACES) {
    for (const [quality, side] of [
      ["low", 21],
      ["high", 21],
      ["high", 100],
      ["auto", 21],
    ] as const) {
      const browser = await launchChromium();
      const page = await meteredPage(browser, quality, 640, 480);
      await page.goto(`${origin}/?trace`);
      await drawBlind(page, quality !== "low");
      await seePlace(page, "garden");
      // The first key press starts the sound, which should not be measured as part of a match.
      await page.keyboard.press("Shift");
      await page.getByRole("button", { name: "Play against bots", disabled: false }).waitFor();
      const before = await readMeter(page);
      let shownMs = NaN;
      const { clockMs, coreMs } = await longestTask(browser, page, async () => {
        await playBots(page, { place, width: side, height: side });
        await page.getByRole("timer").first().waitFor();
        await seePlace(page, place);
        const { countdownAt, settledAt } = await readMeter(page);
        shownMs = settledAt - countdownAt;
        if (quality === "auto") await stepDown(page, place);
        await page.waitForTimeout(WATCHED_MS);
      });
      const { compiled } = await readMeter(page);
      await browser.close();
      rows.push([
        place,
        quality === "auto" ? "auto, stepping down" : quality,
        `${side} × ${side}`,
        ...[coreMs, clockMs].map((ms) => `${ms.toFixed(0)} (≤ 50: ${verdict(ms <= 50)})`),
        compiled - before.compiled,
        (shownMs / 1000).toFixed(1),
      ]);
    }
  }
  printTable(
    "From the countdown on",
    [
      "place",
      "quality",
      "field",
      "longest task on a core, ms",
      "by the clock, ms",
      "shaders compiled",
      "place shown after, s",
    ],
    rows,
  );
}
