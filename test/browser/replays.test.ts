import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import {
  browse,
  checkScreen,
  click,
  DESKTOP,
  idOf,
  PHONE,
  scoreOf,
  seeAlert,
  seeHeading,
  useSite,
} from "./site.ts";

const FIXTURE = new URL("../../packages/rules/test/fixtures/version-1.zmeika", import.meta.url);

async function openFile(page: Page, buffer: Buffer): Promise<void> {
  await browse(page, "Watch");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Open a replay")]);
  await chooser.setFiles({ name: "match.zmeika", mimeType: "application/octet-stream", buffer });
}

describe("replays", () => {
  const site = useSite();

  it("ask for a reload when an update has taken the viewer's script away", async () => {
    const page = await site.open();
    await page.route("**/assets/viewer-*", (route) => route.fulfill({ status: 404 }));
    await openFile(page, await readFile(FIXTURE));
    await seeAlert(page, "reload the page");
  });

  it("are saved from a result, opened, stepped and scrubbed, and refused when incomplete", async () => {
    const rival = await site.connect((server) => server.create("match", { name: "Rival" }));
    const page = await site.open("#/play");
    const slider = page.getByRole("slider", { name: "Position" });
    const tick = async (): Promise<number> => Number(await slider.inputValue());
    await scoreOf(page, "Rival").waitFor();
    assert.equal(idOf(page), rival.id);
    assert.equal(await page.evaluate(() => history.length), 3, "the blank page, the lobby and the game");
    await until(() => rival.game.match.tick > 3);
    await rival.leave();

    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save replay")]);
    assert.match(download.suggestedFilename(), /\.zmeika$/);
    const saved = await readFile(await download.path());
    await click(page, "Watch replay");
    await seeHeading(page, "Replay");
    await click(page, "More");
    await Promise.all([page.waitForEvent("download"), click(page, "Save replay")]);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.goBack();
    await page.getByRole("button", { name: "Rematch" }).waitFor();
    await page.goBack();

    await openFile(page, saved.subarray(0, -20));
    await seeAlert(page, "incomplete");
    await openFile(page, saved);
    // It plays to its end by itself.
    await scoreOf(page, "Rival").getByText("left").waitFor();
    await click(page, "Back");

    const fixture = await readFile(FIXTURE);
    const replay = new ReplayIndex(parseReplay(fixture.toString()));
    await openFile(page, fixture);
    await slider.waitFor();
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await click(page, "Step forward");
    await until(async () => (await tick()) === 2);
    await slider.fill("200");
    await click(page, "Step back");
    await until(async () => (await tick()) === 199);
    assert.equal(await page.getByRole("timer").innerText(), "0:24 / 0:30");
    assert.deepEqual(
      await page.locator(".scores b").allInnerTexts(),
      replay.at(199).snakes.map(({ score }) => String(score)),
    );
    const marks = await page.locator(".scrubber svg").innerHTML();
    assert.equal(marks.match(/M\d/g)?.length, replay.events.length);

    await page.keyboard.press("i");
    await page.getByLabel("Tick", { exact: true }).fill("7");
    await page.keyboard.press("Escape");
    assert.equal(await page.getByLabel("Tick", { exact: true }).inputValue(), "199");
    assert.equal(await tick(), 199);

    for (const { viewport } of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      await checkScreen(page);
    }

    await page.getByRole("radio", { name: "8×" }).check();
    await page.keyboard.press("Space");
    await until(async () => (await tick()) === replay.lastTick);
    await page.reload();
    await seeHeading(page, "Watch");
  });
});
