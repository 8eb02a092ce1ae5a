import { percentiles, printTable, spreadOf } from "@zmeika/testkit";
import { click, meteredPage, readMeter } from "@zmeika/testkit/browser";
import type { Browser } from "playwright-core";

const MOVES = 120;

/** Measures the page's time for each cell of a mirrored stroke through a maze of the largest size. */
export async function reportEditor(browser: Browser, origin: string): Promise<void> {
  const page = await meteredPage(browser, "low", 1000, 600);
  await page.goto(`${origin}/#/editor`);
  for (const side of ["Width", "Height"]) {
    await page.getByLabel(side).fill("100");
    await page.keyboard.press("Enter");
  }
  await click(page, "Drafts");
  await click(page, "A new maze");
  const settle = async (frames: number): Promise<number> => {
    for (let frame = 0; frame < frames; frame++) await page.evaluate("new Promise(requestAnimationFrame)");
    return (await readMeter(page)).frames.length;
  };
  await settle(30);
  const rested = await settle(30);

  // A handler ends when its microtasks, which draw the board, have run.
  await page.evaluate(`window.handled = [];
    addEventListener("keydown", () => (window.began = performance.now()), true);
    addEventListener("keydown", () => handled.push(performance.now() - began));`);
  await page.getByRole("application").focus();
  await page.keyboard.down("Space");
  for (let move = 0; move < MOVES; move++) {
    await page.keyboard.press(["ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight"][move % 5] ?? "");
    await page.evaluate("new Promise(requestAnimationFrame)");
  }
  await page.keyboard.up("Space");
  const { frames } = await readMeter(page);
  const handled = await page.evaluate<number[]>("window.handled");
  await page.close();
  const scriptOf = (some: typeof frames): string =>
    percentiles(spreadOf(some.map(({ scriptMs }) => scriptMs)));
  printTable(
    "The editor at 100 × 100",
    ["script, ms", "p50 / p95 / p99"],
    [
      ["a frame at rest", scriptOf(frames.slice(rested - 30, rested))],
      ["a frame while drawing", scriptOf(frames.slice(rested))],
      ["painting a cell and checking the map", percentiles(spreadOf(handled))],
    ],
  );
}
