import assert from "node:assert/strict";
import { GameServer } from "@zmeika/client";
import { locate, spawnServer, until } from "@zmeika/testkit";
import { startDisplay } from "@zmeika/testkit/browser";
import { launch } from "puppeteer-core";
import { COUNT_COLOURS } from "./first-frame.ts";
import { NO_PAINTING } from "./savings.ts";
import { RUN_STARTER, STARTER_HAS_MOVED } from "./workshop-check.ts";

describe("Firefox", () => {
  it("draws, steers and finishes a match, and runs a Python bot in the workshop", async () => {
    const server = await spawnServer(["--speed", "2", "--duration", "10", "--size", "15"]);
    // Without a display it has no WebGL.
    const display = await startDisplay();
    const browser = await launch({
      browser: "firefox",
      executablePath: locate("firefox-esr"),
      headless: false,
      env: { ...process.env, DISPLAY: display.name },
      defaultViewport: { width: 640, height: 420 },
      extraPrefsFirefox: { "webgl.force-enabled": true, "layout.frame_rate": 10 },
    });
    const rival = await new GameServer(server.origin).create("match", { name: "Rival" });
    try {
      const page = await browser.newPage();
      const errors: unknown[] = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(`${server.origin}/healthz`);
      await page.evaluate(`localStorage.setItem("zmeika.settings", '{"version":1,"quality":"low"}')`);
      await page.goto(`${server.origin}/?trace#/game/${rival.id}`);
      const colours = await page.evaluate(COUNT_COLOURS);
      assert.ok(Number(colours) > 100, `${colours} colours`);
      await page.evaluate(`(() => { ${NO_PAINTING} })()`);

      await page.waitForSelector('[data-settled="true"] [type="submit"]:enabled');
      await page.type("input[name=name]", "Fox\n");
      await page.waitForSelector('[role="timer"]');
      await page.keyboard.press("ArrowUp");
      await until(() => rival.game.match.snakes[1]?.heading === "up");
      await page.waitForSelector(".standings");
      assert.match(
        String(await page.evaluate("document.querySelector('.panel').innerText")),
        /Time ran out[^]*Fox/,
      );
      await page.goto(`${server.origin}/#/workshop`);
      assert.match(String(await page.evaluate(RUN_STARTER)), STARTER_HAS_MOVED);
      assert.deepEqual(errors, []);
    } finally {
      await Promise.all([rival.leave(), browser.close()]);
      await Promise.all([server.stop(), display.stop()]);
    }
  });
});
