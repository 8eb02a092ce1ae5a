import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { checkScreen, click, seeAlert, seeHeading, takeSeat, useSite } from "./site.ts";

describe("a page in trouble", () => {
  const site = useSite();

  it("says what to do without WebGL, and keeps its menus", async () => {
    const page = await site.open();
    await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await page.reload();
    await seeAlert(page, "Turn on WebGL");
    await checkScreen(page);
    await click(page, "Create game");
    await seeHeading(page, "New game");
  });

  it("draws again after losing its WebGL context", async () => {
    const page = await site.open("?trace", [], { drawn: true });
    /** Read within the frame, before the browser clears the buffer. */
    const countColours = (): Promise<number> =>
      page.evaluate(async () => {
        await new Promise((resolve) => addEventListener("zmeika:frame", resolve, { once: true }));
        const pen = new OffscreenCanvas(32, 32).getContext("2d");
        const canvas = document.querySelector("canvas");
        if (!pen || !canvas) return 0;
        pen.drawImage(canvas, 0, 0, 32, 32);
        return new Set(new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer)).size;
      });
    await until(async () => (await countColours()) > 100);
    const context = await page.evaluateHandle(() =>
      document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );

    await context.evaluate((it) => it?.loseContext());
    await seeAlert(page, "Graphics stopped working");
    await context.evaluate((it) => it?.restoreContext());
    await page.getByRole("alert").waitFor({ state: "detached" });
    await until(async () => (await countColours()) > 100);
  });

  it("names the absent player whom a tiny window is waiting for", async () => {
    const host = await site.connect((server) => server.create("match", { players: 4 }));
    const link = `#/game/${host.id}`;
    const tiny = { viewport: { width: 320, height: 240 } };
    const [ada, bob] = await Promise.all([site.open(link, [], tiny), site.open(link, [], tiny)]);
    await takeSeat(ada, "Ada");
    await takeSeat(bob, "Bob");
    await bob.goto("about:blank");
    await ada.getByText("Waiting for Bob to come back").waitFor();
    assert.equal(host.game.phase, "waiting");
  });
});
