import assert from "node:assert/strict";
import { type Frame, GameServer } from "@zmeika/client";
import type { Page } from "playwright-core";
import { checkScreen, click, SMALL_PHONE, useSite } from "./site.ts";

/** Counts the shader programs that the page has linked, and keeps the last frame. */
const WATCH = `{
  const { linkProgram } = WebGL2RenderingContext.prototype;
  window.programs = 0;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    window.programs++;
    linkProgram.call(this, program);
  };
  addEventListener("zmeika:frame", ({ detail }) => (window.shown = detail));
}`;

/** Waits until the champion's ghost has eaten, and returns the seats of the ghosts on the field. */
async function seeRace(page: Page): Promise<number[]> {
  const race = page.getByRole("list", { name: "Runs to beat" });
  await race.getByText(/^Champion\s*[1-9]\d*$/).waitFor();
  await page.waitForFunction("window.shown?.ghosts?.length");
  return (await page.evaluate<NonNullable<Frame["ghosts"]>>("window.shown.ghosts")).map(({ seat }) => seat);
}

describe("the daily challenge in the page", () => {
  const site = useSite();

  it("races the champion's ghost without a new shader, again after a reload, and starts anew after a crash", async () => {
    const { par } = await new GameServer(site.origin).daily.day();
    const page = await site.open("?trace#/daily", [], SMALL_PHONE);
    await page.getByRole("definition").getByText(String(par), { exact: true }).waitFor();
    await checkScreen(page);
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    await page.evaluate(WATCH);
    await click(page, "Play");
    assert.deepEqual(await seeRace(page), [1]);
    assert.equal(await page.evaluate("window.programs"), 0);

    await page.reload();
    await page.evaluate(WATCH);
    assert.deepEqual(await seeRace(page), [1]);

    // Nobody steers, so the snake soon crashes.
    const crashed = page.url();
    await page.locator(".race").getByRole("button", { name: "Play again" }).tap();
    await page.waitForURL(({ href }) => href !== crashed && href.includes("#/game/"));
  });
});
