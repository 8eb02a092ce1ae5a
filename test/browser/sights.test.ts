import assert from "node:assert/strict";
import { PLACES } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import {
  isLegible,
  launchChromium,
  launchLightChromium,
  PLAIN_COMPOSITING,
  measureContrast,
  meteredPage,
  readMeter,
  spawnStagedServer,
} from "@zmeika/testkit/browser";
import type { Page } from "playwright-core";
import { useTeardowns } from "../support/teardowns.ts";
import { layoutProblemsInEachLanguage } from "./layout-check.ts";
import { FEW_FRAMES, NO_DEVICES, NO_PAINTING } from "./savings.ts";
import { checkScreen, click, idOf, SMALL_PHONE, useSite } from "./site.ts";

/** The next frame that passes a test, which is text because it runs in the page. The address must have `?trace`. */
function frameWhere(page: Page, test: string, result = "true") {
  return page.evaluate(
    `new Promise((resolve) => addEventListener("zmeika:frame", ({ detail: frame }) => ${test} && resolve(${result})))`,
  );
}

describe("what a game looks like", () => {
  const site = useSite();
  const teardowns = useTeardowns();

  it("is chosen by its creator and its players, and a place is fetched only when it is shown", async () => {
    const page = await site.open("?trace", [], { locale: "ru", scenery: true });
    const fetched: string[] = [];
    page.on("request", (request) =>
      fetched.push(...PLACES.filter((place) => request.url().includes(`/${place}-`))),
    );
    await page.getByRole("link", { name: "Моя змейка" }).click();
    await page.getByRole("radio", { name: "Звёзды" }).check();
    await page.getByRole("radio", { name: "Круглая" }).focus();
    await page.keyboard.press("ArrowRight");
    await frameWhere(page, `frame.snakes.length === 1 && frame.appearance.looks[0]?.head === "cobra"`);
    await checkScreen(page);
    await page.goBack();

    await click(page, "Создать игру");
    await page.getByRole("radio", { name: "Храм в пустыне" }).check();
    await click(page, "Создать");
    await frameWhere(page, `frame.isSettled && frame.appearance.place === "temple"`);
    const rival = await site.connect((server) => server.join("match", idOf(page)));
    assert.deepEqual(
      [rival.appearance.place, rival.appearance.looks[0]],
      ["temple", { pattern: "stars", head: "cobra" }],
    );
    assert.deepEqual(
      fetched.filter((place) => place !== "garden"),
      ["temple"],
    );
  });

  it("is chosen on a screen that holds its layout", async () => {
    const page = await site.open();
    await page.getByRole("link", { name: "My snake" }).click();
    const reach = () => page.locator(".page-screen").getByRole("radio").first().waitFor();
    await reach();
    assert.deepEqual(await layoutProblemsInEachLanguage(page, "wardrobe", reach), []);
  });

  it("can be played and followed when its place does not load", async () => {
    const game = await site.connect((server) =>
      server.create("match", { place: "lake", watch: true, bots: "easy", width: 100, height: 100 }),
    );
    const page = await site.open(`?trace#/game/${game.id}`, [], { ...SMALL_PHONE, scenery: true });
    await page.route("**/assets/lake-*", (route) => route.fulfill({ status: 404 }));
    await click(page, "Watch");
    await page.getByRole("group", { name: "Camera" }).waitFor();
    const cellPixels = () =>
      frameWhere(
        page,
        "true",
        "Math.abs(frame.pixelOf({ x: 1, y: 50 }, 0).x - frame.pixelOf({ x: 0, y: 50 }, 0).x)",
      );
    await until(async () => (await cellPixels()) > 15);
    assert.equal(await frameWhere(page, "true", "frame.isSettled"), false);

    await page.getByRole("button", { name: /^Follow/ }).tap();
    await page.keyboard.press("KeyV");
    assert.deepEqual(await frameWhere(page, `frame.shot.kind === "behind"`, "frame.shot"), {
      kind: "behind",
      seat: 0,
    });
    await until(async () => (await click(page, "Zoom in"), frameWhere(page, "true", "frame.orbit.zoom > 1")));
    await page.mouse.move(150, 400);
    await page.mouse.down();
    await page.mouse.move(250, 400);
    await page.mouse.up();
    await frameWhere(page, "frame.orbit.turn < -0.1");
    await page.keyboard.press("KeyV");
    await until(async () => (await cellPixels()) < 4);
    await checkScreen(page);
    const reach = () => page.getByRole("timer").waitFor();
    assert.deepEqual(await layoutProblemsInEachLanguage(page, "watching", reach), []);
  });

  it("ends with its last seconds, its deciding moment, which can be skipped, and a podium", async () => {
    const game = await site.connect((server) =>
      server.create("match", { watch: true, players: 3, duration: 10, width: 10, height: 10 }),
    );
    const open = (reducedMotion: "reduce" | "no-preference") =>
      site.open(`?trace#/game/${game.id}`, [], { reducedMotion, scenery: true });
    const pages = await Promise.all([open("no-preference"), open("reduce")]);
    const [lively, calm] = pages;
    for (const page of pages) await click(page, "Watch");
    await until(() => game.game.spectators === 3);
    const hurried = frameWhere(lively, "frame.lastSeconds > 0");
    // The replay is short, so what it does is noted from within the page.
    const replayed = frameWhere(
      lively,
      `frame.shot.kind === "above"`,
      `document.querySelector(".highlight").textContent`,
    );
    game.fillWithBots("normal");
    await hurried;
    assert.match(String(await replayed), /The deciding moment.*(lead|ties|loses|last apple).*Skip/);
    await lively.keyboard.press("Escape");
    for (const page of pages)
      assert.equal(await frameWhere(page, "frame.podium.length > 0", "frame.snakes.length"), 3);

    assert.equal(await calm.getByRole("button", { name: "Skip" }).count(), 0);
    const asked = frameWhere(calm, `frame.shot.kind === "above"`);
    await click(calm, "The deciding moment");
    await asked;
    await frameWhere(calm, "frame.podium.length > 0");
    await checkScreen(calm);
    const reach = () => calm.getByRole("table").waitFor();
    assert.deepEqual(await layoutProblemsInEachLanguage(calm, "podium", reach), []);
  });

  it("installs to a home screen", async () => {
    // The headless shell installs nothing, and would report no errors whatever the page lacked.
    const browser = await launchChromium(PLAIN_COMPOSITING);
    teardowns.push(() => browser.close());
    const page = await browser.newPage();
    await page.addInitScript(FEW_FRAMES + NO_PAINTING);
    await page.goto(site.origin);
    const tab = await page.context().newCDPSession(page);
    assert.deepEqual((await tab.send("Page.getAppManifest")).errors, []);
    const { installabilityErrors } = await tab.send("Page.getInstallabilityErrors");
    // A test's profile is a private one, in which nothing installs.
    assert.deepEqual(
      installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"),
      [],
    );
    const { icons } = await (await page.request.get(`${site.origin}/manifest.webmanifest`)).json();
    for (const { src, type } of icons)
      assert.equal((await page.request.get(`${site.origin}/${src}`)).headers()["content-type"], type);
  });
});

describe("on a phone", () => {
  it("new snakes and the apple stand out in every place, for every eye, and no place compiles a shader", async () => {
    const staged = await spawnStagedServer();
    const browser = await launchLightChromium();
    try {
      const programs = new Set();
      for (const place of PLACES) {
        const page = await meteredPage(browser, "low", 360, 640);
        await page.addInitScript(FEW_FRAMES + NO_DEVICES);
        assert.deepEqual(
          (await measureContrast(page, staged.origin, place)).filter((contrast) => !isLegible(contrast)),
          [],
          place,
        );
        programs.add((await readMeter(page)).programs);
        await page.close();
      }
      assert.equal(programs.size, 1);
    } finally {
      await Promise.all([browser.close(), staged.stop()]);
    }
  });
});
