import { printTable, verdict } from "@zmeika/testkit";
import { click, drawBlind, meteredPage, untilInPage } from "@zmeika/testkit/browser";
import type { Browser, Page } from "playwright-core";

const HUNDRED_GAMES_SECONDS = { JavaScript: 30, Python: 90 };
const FIRST_MOVE_MS = 1000;
/** A page that answers within this time feels immediate. */
const LONGEST_TASK_MS = 100;

/** The details show the bot's answer as soon as its first move has been played. */
const WATCH = `{
  addEventListener("click", () => (window.clickedAt = performance.now()), true);
  new MutationObserver(() => {
    if (document.querySelector(".inspector")?.textContent.includes("Answer:")) window.movedAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: "longtask" });
}`;

/** Presses Run with a new starter, and returns the time until the page has the game's first move. */
export async function runStarter(page: Page, language: string): Promise<number> {
  await click(page, "My bots");
  await click(page, language);
  await page.locator(".transport").waitFor({ state: "detached" });
  // With the lessons open, Run would play a lesson.
  await page.getByRole("radio", { name: "Game", exact: true }).check();
  await page.evaluate(WATCH);
  await page.evaluate("window.movedAt = undefined");
  await click(page, "Run");
  await untilInPage(page, "window.movedAt > 0");
  return page.evaluate<number>("movedAt - clickedAt");
}

export async function reportWorkshop(browser: Browser, origin: string): Promise<void> {
  const rows = [];
  for (const [language, mostSeconds] of Object.entries(HUNDRED_GAMES_SECONDS)) {
    const page = await meteredPage(browser, "low", 1280, 720);
    await page.goto(`${origin}/#/workshop`);
    await drawBlind(page, true);
    const coldMs = await runStarter(page, language);
    await untilInPage(page, `document.querySelector("[aria-label='Save replay']:enabled") !== null`);
    const warmMs = await runStarter(page, language);
    await untilInPage(page, `document.querySelector("[aria-label='Save replay']:enabled") !== null`);

    await page.evaluate("window.longestTask = 0");
    const began = performance.now();
    await click(page, "Play 100 games");
    await page.getByText("100 of 100").waitFor({ timeout: 600_000 });
    const seconds = (performance.now() - began) / 1000;
    const taskMs = await page.evaluate<number>("longestTask");
    await page.close();
    rows.push([
      language,
      coldMs.toFixed(0),
      `${warmMs.toFixed(0)} (≤ ${FIRST_MOVE_MS}: ${verdict(warmMs <= FIRST_MOVE_MS)})`,
      `${seconds.toFixed(1)} (≤ ${mostSeconds}: ${verdict(seconds <= mostSeconds)})`,
      `${taskMs > 0 ? taskMs.toFixed(0) : "< 50"} (≤ ${LONGEST_TASK_MS}: ${verdict(taskMs <= LONGEST_TASK_MS)})`,
    ]);
  }
  printTable(
    "The workshop, with a starter against Normal",
    ["language", "first move when cold, ms", "when warm, ms", "100 games, s", "longest task meanwhile, ms"],
    rows,
  );
}
