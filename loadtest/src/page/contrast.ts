import { PLACES } from "@zmeika/client";
import { printTable, verdict } from "@zmeika/testkit";
import { EYES, isLegible, measureContrast, meteredPage } from "@zmeika/testkit/browser";
import type { Browser } from "playwright-core";

export async function reportContrast(browser: Browser, stagedOrigin: string): Promise<void> {
  const rows = [];
  for (const place of PLACES) {
    for (const [quality, width, height] of [
      ["low", 360, 640],
      ["high", 1000, 560],
    ] as const) {
      const page = await meteredPage(browser, quality, width, height);
      const contrasts = await measureContrast(page, stagedOrigin, place);
      await page.close();
      rows.push([
        place,
        `${quality}, ${width} × ${height}`,
        ...contrasts.map(({ snake, apple }) => `${snake.toFixed(1)} / ${apple.toFixed(1)}`),
        Math.max(...contrasts.map(({ floor }) => floor)).toFixed(1),
        verdict(contrasts.every(isLegible)),
      ]);
    }
  }
  printTable(
    "Contrast with the floor: the faintest new snake / the apple",
    ["place", "picture", ...Object.keys(EYES), "the floor's own", "legible"],
    rows,
  );
}
