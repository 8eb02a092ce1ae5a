import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { checkScreen, click, LAPTOP, scoreOf, seeHeading, useSite } from "./site.ts";

const WITH_MISTAKES = "packages/rules/test/fixtures/version-1.zmeika";

function swatchOf(page: Page, name: string): Promise<string> {
  const swatch = page.getByRole("row", { name }).locator("canvas");
  return swatch.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

describe("a review", () => {
  const site = useSite();

  it("opens over a result, lets a moment be played again, and keeps the rematch", async () => {
    const rival = await site.connect((server) => server.create("match", { name: "Rival" }));
    const page = await site.open("#/play", [], { ...LAPTOP, settings: { name: "Ann", pattern: "tiger" } });
    await until(() => rival.game.phase === "running");
    const { game } = rival;
    const next = await site.connect((server) =>
      server.join("match", rival.id, { name: "Next", watch: true }),
    );
    await rival.leave();
    await page.route(/\/replays\//, (route) => route.fulfill({ path: WITH_MISTAKES }), { times: 1 });
    await page.getByRole("button", { name: "Rematch" }).waitFor();
    const tiger = await swatchOf(page, "Ann");
    let reviews = 0;
    page.on("worker", (worker) => void (reviews += Number(worker.url().includes("review"))));

    await click(page, "Review");
    const slider = page.getByRole("slider", { name: "Position" });
    await slider.waitFor();
    assert.equal(await page.getByRole("radio").first().isChecked(), true);
    await until(() => page.workers().length === 0);
    await checkScreen(page);
    const moment = await slider.inputValue();
    await page.locator(".plot").click({ position: { x: 0, y: 1 } });
    await page.keyboard.press("ArrowRight");
    await until(async () => (await slider.inputValue()) === "1");
    await page.keyboard.press("1");
    await until(async () => (await slider.inputValue()) === moment);

    await click(page, "Try it from here");
    await page.locator("main.playing").waitFor();
    await page.goBack();
    await seeHeading(page, "Review");
    await page.evaluate(`new Promise((done) => {
      let steps = 0;
      addEventListener("popstate", () => (++steps === 2 || !document.querySelector(".review")) && done());
      history.forward();
    })`);
    assert.equal(await slider.inputValue(), moment);
    assert.equal(reviews, 1);

    next.rematch();
    await page.getByRole("complementary").getByRole("button", { name: "Rematch" }).click();
    await scoreOf(page, "Next").waitFor();
    await next.leave();

    await scoreOf(page, "Next").waitFor({ state: "detached" });
    await page.goto(`${site.origin}/#/match/${game.matchId}`);
    await page.getByRole("button", { name: "Replay", exact: true }).waitFor();
    await until(async () => (await swatchOf(page, "Ann")) === tiger);

    await click(page, "Review");
    await seeHeading(page, "Review");
    await page.goBack();
    await page.getByRole("button", { name: "Replay", exact: true }).waitFor();
    await page.evaluate(`addEventListener("popstate", () => (window.hasMoved = true)); history.forward()`);
    await until(() => page.evaluate("window.hasMoved && !history.state.overlay"), "a step back from Forward");
  });
});
