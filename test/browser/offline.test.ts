import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { COMMAND, temporaryFolder, until } from "@zmeika/testkit";
import express from "express";
import type { Page } from "playwright-core";
import { checkScreen, click, LAPTOP, seeHeading, useSite } from "./site.ts";

const STORING = { ...LAPTOP, serviceWorkers: "allow" } as const;

async function install(page: Page): Promise<void> {
  await page.evaluate("dispatchEvent(new Event('appinstalled'))");
  const pythonFiles = `caches.open("python-" + new URL(".", location)).then((cache) => cache.keys()).then((keys) => keys.length)`;
  const isStored = async () =>
    (await page.evaluate("navigator.serviceWorker.controller !== null")) &&
    (await page.evaluate(pythonFiles)) === 3;
  await until(isStored, "the page to be stored", 90_000);
}

describe("a static site in a folder of a web host", () => {
  const host = { origin: "" };
  const folder = join(temporaryFolder(), "site");
  const missing: string[] = [];
  let server: Server;
  let isUp = true;
  before(async () => {
    execFileSync(process.execPath, [COMMAND, "site", folder]);
    server = express()
      .use((request, _response, next) => (isUp ? next() : request.socket.destroy()))
      // Many hosts let browsers keep even the page itself for a while.
      .use("/snake", express.static(folder, { maxAge: "1h" }))
      .use((request, response) => void (missing.push(request.url), response.sendStatus(404)))
      .listen(0, "127.0.0.1");
    await once(server, "listening");
    host.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  after(() => void server.close());
  const site = useSite(host);

  it("plays with no connection once it is installed, and takes an update by itself", async () => {
    const page = await site.open("snake/#/records", [], STORING);
    await page.getByText("This site has no game server").waitFor();
    await install(page);
    isUp = false;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();

    await click(page, "Play against bots");
    await page
      .getByRole("list", { name: "Scores" })
      .getByRole("listitem")
      .filter({ hasText: /Easy \d.*[1-9]$/ })
      .first()
      .waitFor();
    await page.keyboard.press("KeyP");
    await page.getByText("The game is paused").waitFor();
    await checkScreen(page);
    await page.goBack();

    await page.evaluate(`localStorage.setItem("zmeika.classicBest", '{"score":7}')`);
    await click(page, "Classic Snake");
    await page.getByText("Your best in this kind of game is 7.").waitFor();
    await page.getByText("counts on no table").waitFor();
    await click(page, "Watch replay");
    await seeHeading(page, "Replay");

    await page.evaluate("location.hash = '#/workshop'");
    await page.locator(".workshop-run .primary").click();
    await page.locator(".transport").waitFor();
    assert.deepEqual(missing, []);

    await page.evaluate("location.hash = '#/'");
    await page.getByText("This site has no game server").waitFor();
    // A new version has other names for its scripts.
    const assets = join(folder, "assets");
    const [old] = /index-[\w-]+\.js/.exec(readFileSync(join(folder, "index.html"), "utf8")) ?? [""];
    const scripts = readdirSync(assets)
      .filter((name) => name.endsWith(".js"))
      .map((name) => join(assets, name));
    for (const file of [join(folder, "index.html"), join(folder, "service-worker.js"), ...scripts])
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "index-updated0.js"));
    renameSync(join(assets, old), join(assets, "index-updated0.js"));
    isUp = true;
    await page
      .evaluate("document.dispatchEvent(new Event('visibilitychange'))")
      .catch(() => "The page is reloading already.");
    await page.locator("script[src*=updated0]").waitFor({ state: "attached" });
  });
});
