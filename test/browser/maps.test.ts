import assert from "node:assert/strict";
import { snakeIn } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { checkScreen, click, idOf, LAPTOP, listed, seeHeading, useSite } from "./site.ts";

describe("maps and hunters", () => {
  const site = useSite(["--speed", "4", "--duration", "600"]);

  it("plays Chase from one click, and explains the numbers", async () => {
    const page = await site.open("", [], { ...LAPTOP, scenery: true });
    await page.getByRole("button", { name: "Chase" }).click();
    await page.getByRole("timer").waitFor();
    const watcher = await site.connect((server) => server.join("match", idOf(page), { watch: true }));
    assert.equal(watcher.game.match.map?.name, "maze");
    assert.equal(watcher.game.match.hunters.length, 2);

    await click(page, "Distance numbers");
    await page.getByText("count of steps").waitFor();
    // A respawn faces any way and drops queued turns, so keys are pressed until a turn shows.
    await until(async () => {
      const heading = snakeIn(watcher.game.match, 0)?.heading;
      await page.keyboard.press(heading === "up" || heading === "down" ? "ArrowLeft" : "ArrowUp");
      return (watcher.game.players[0]?.settledTurn ?? 0) > 0 && watcher.game.phase === "running";
    });
    await checkScreen(page);
  });

  it("creates a game on a map, lists it, and leaves the arrow keys alone while it waits", async () => {
    const page = await site.open("", [], LAPTOP);
    await site.connect((server) => server.create("match", { name: "Host", map: "pillars", hunters: 1 }));
    await listed(page, "Host")
      .getByText(/Pillars.*1\u00a0hunter/)
      .waitFor();
    await click(page, "Create game");
    await page.getByLabel("Duration").fill("90");
    await page.getByRole("radio", { name: "Small maze" }).check();
    await click(page, "Create");
    await seeHeading(page, "Waiting for players");
    await page.getByText("Small maze · 12 × 12 · 1:30 · speed 4 · 2 hunters").waitFor();

    const prevented = await page.evaluateHandle(() => {
      const seen: boolean[] = [];
      addEventListener("keydown", (event) => seen.push(event.defaultPrevented));
      return seen;
    });
    await page.keyboard.press("ArrowDown");
    assert.deepEqual(await prevented.jsonValue(), [false]);
  });
});
