import assert from "node:assert/strict";
import type { Frame } from "@zmeika/client";
import { movesBetween } from "@zmeika/rules";
import { type DelayingProxy, startProxy, until } from "@zmeika/testkit";
import { scoreOf, seeAlert, takeSeat, useSite } from "./site.ts";

describe("a page's connection", () => {
  const site = useSite(["--size", "100x100", "--speed", "2", "--duration", "600"]);
  let proxy: DelayingProxy;
  afterEach(() => proxy.close());

  /** Ada's page reaches the server through a proxy that the test can break. */
  async function start() {
    proxy = await startProxy(site.origin, { roundTripMs: 0, jitterMs: 0 });
    const rival = await site.connect((server) => server.create("match", { name: "Rival" }));
    const page = await site.open("", [proxy.origin]);
    await page.goto(`${proxy.origin}/?trace#/game/${rival.id}`);
    await takeSeat(page, "Ada");
    await until(() => rival.game.phase === "running");
    return { page, rival, ada: () => rival.game.match.snakes[1] };
  }

  it("shows its ping, says when the link goes silent, and comes back without the turns typed meanwhile", async () => {
    const { page, ada } = await start();
    await page.getByText(/^\d+ ms$/).waitFor();
    proxy.setSilent(true);
    await seeAlert(page, "Reconnecting");
    await until(() => ada().away);
    await page.keyboard.press("ArrowUp");
    const [stoodAt] = ada().body;
    proxy.setSilent(false);

    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    await scoreOf(page, "Ada").getByText("you").waitFor();
    await until(() => ada().body[0].x <= stoodAt.x - 2);
    assert.equal(ada().body[0].y, stoodAt.y);
    await page.keyboard.press("ArrowUp");
    await until(() => ada().heading === "up");
  });

  it("is not taken for lost while the tab is frozen, and is right on its first frame back", async () => {
    const { page, rival, ada } = await start();
    let wasAway = false;
    rival.on("change", () => (wasAway ||= ada().away));
    const tab = await page.context().newCDPSession(page);
    // A paused page runs no timer and no frame, which is harsher than a hidden one.
    await tab.send("Debugger.enable");
    await tab.send("Debugger.pause");
    const pausedOn = rival.game.match.tick;
    await until(() => rival.game.match.tick >= pausedOn + 12);
    await tab.send("Debugger.resume");

    const [headWhenAsked] = ada().body;
    const frame = await page.evaluate<Frame>(
      `new Promise((resolve) => addEventListener("zmeika:frame", ({ detail }) => resolve(detail), { once: true }))`,
    );
    const [drawnHead] = frame.snakes[1].path;
    assert.ok(drawnHead.x <= headWhenAsked.x + 1 && movesBetween(drawnHead, ada().body[0]) < 6);
    assert.equal(wasAway, false);
  });
});
