import assert from "node:assert/strict";
import { entryCodeOf, GameServer } from "@zmeika/client";
import { spawnServer, until } from "@zmeika/testkit";
import { named } from "../support/players.ts";
import { browse, click, listed, scoreOf, seeAlert, seeHeading, takeSeat, useSite } from "./site.ts";

describe("the lobby", () => {
  const site = useSite(["--speed-range", "4-12"]);

  it("lists games live, shows names as text, and lets anyone watch", async () => {
    const page = await site.open();
    await page.getByText("Nobody is playing").waitFor();
    const name = "<b>$t(title)</b>";
    const host = await site.connect((server) => server.create("match", { name, width: 15 }));
    const row = listed(page, name);
    await row.filter({ hasText: "Waiting · 1/2 seats" }).filter({ hasText: "15 × 21" }).waitFor();

    const guest = await site.connect((server) => server.join("match", host.id, { name: "Guest" }));
    await row.filter({ hasText: "Running · 2/2 seats" }).waitFor();
    assert.deepEqual(await row.getByRole("button").allInnerTexts(), ["Watch"]);
    await click(page, "Watch");
    await scoreOf(page, name).waitFor();
    await until(() => host.game.spectators === 1);

    await guest.leave();
    await seeHeading(page, `${name} wins`);
    await page.goBack();
    await seeHeading(page, "Games");
    await until(() => host.game.spectators === 0);
  });

  it("has an open game and the entry code in view, opens a code, and goes back the way it came", async () => {
    const olga = await named(site.origin, "Olga");
    const { id: lesson } = await olga.classes.create("7B");
    const cup = await olga.tournaments.create({ name: "Cup", format: "knockout" });
    await site.connect((server) => server.create("match", { name: "Ada" }));
    const page = await site.open("#/ladder");
    await click(page, "Back");
    await seeHeading(page, "Compete");
    await browse(page, "Play");

    const code = page.getByLabel("Entry code");
    const join = listed(page, "Ada").getByRole("button", { name: "Join" });
    await join.waitFor();
    for (const [width, height] of [
      [1366, 650],
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const control of [page.locator(".shortcuts .primary"), code, join]) {
        const isInView = await control.evaluate((element) => {
          const { x, width, bottom } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
        });
        assert.ok(isInView, `${String(control)} at ${width} × ${height}`);
      }
    }

    await code.fill("nope nope");
    await code.press("Enter");
    await seeAlert(page, "No tournament or class has this code");
    await code.fill(entryCodeOf(cup).toUpperCase());
    await code.press("Enter");
    await seeHeading(page, "Cup");
    await page.keyboard.press("Escape");
    await code.fill(entryCodeOf(lesson));
    await code.press("Enter");
    await seeHeading(page, "Workshop");
    await click(page, "Back");
    await seeHeading(page, "Games");

    await browse(page, "Watch");
    await click(page, "Watch");
    await scoreOf(page, "Ada").waitFor();
    await page.reload();
    await click(page, "Back");
    await seeHeading(page, "Watch");
    await page.goBack();
    await seeHeading(page, "Games");
  });

  it("shows why a game refuses a seat", async () => {
    const host = await site.connect((server) => server.create("match", { players: 1 }));
    const page = await site.open(`#/game/${host.id}`);
    await until(() => host.game.phase === "running");
    await seeHeading(page, "This game has already started");
    assert.equal(await page.getByRole("button", { name: "Join" }).count(), 0);

    await page.goto(`${site.origin}/#/game/nowhere`);
    await seeAlert(page, "That game is gone");
  });

  it("remembers the name, and creates games within the operator's ranges", async () => {
    const page = await site.open();
    await page.getByLabel("Your name").pressSequentially("wasd");
    await page.reload();
    assert.equal(await page.getByLabel("Your name").inputValue(), "wasd");

    await click(page, "Create game");
    await page.getByLabel("Speed").fill("13");
    await click(page, "Create");
    await page.locator("input[name=speed]:user-invalid").waitFor();
    await page.getByLabel("Speed").fill("12");
    await click(page, "Create");
    await page.getByText("speed 12").waitFor();
    await scoreOf(page, "wasd").waitFor();
  });

  it("opens another server's page, and says when that server goes down", async () => {
    const other = await spawnServer();
    try {
      const page = await site.open("", [other.origin]);
      await page.getByText("Connect to another server").click();
      await page.getByLabel("Server address").fill("ftp://127.0.0.1");
      await click(page, "Connect");
      await seeAlert(page, "A server address looks like");
      const silent = await spawnServer();
      await silent.stop();
      await page.getByLabel("Server address").fill(silent.origin);
      await click(page, "Connect");
      await seeAlert(page, "No Zmeika server answers at");

      const host = await new GameServer(other.origin).create("match", { players: 3 });
      await page.getByLabel("Server address").fill(`${new URL(other.origin).host}/#/game/${host.id}`);
      await click(page, "Connect");
      await page.waitForURL(`${other.origin}/#/game/${host.id}`);
      await takeSeat(page, "Ada");
      await other.stop();
      await seeAlert(page, "The server has shut down");
      await click(page, "Back to lobby");
      await page.getByText("The server does not answer").waitFor();
      await click(page, "Quick match");
      await seeAlert(page, "The server does not answer");
      await page.route("**/api/features", (route) => route.fulfill({ json: {} }));
      await seeAlert(page, "The server is back");
      await page.unroute("**/api/features");
      await seeAlert(page, "The server does not answer");
    } finally {
      await other.stop();
    }
  });
});

describe("a lobby with more games than it lists", () => {
  const site = useSite(["--max-rooms-per-address", "200", "--max-cost", "2000"]);

  it("says that the list is cut", async () => {
    const page = await site.open();
    const note = page.getByText("The list shows at most 100 games");
    await site.connect((server) => server.create("match", { name: "First" }));
    await listed(page, "First").waitFor();
    assert.equal(await note.count(), 0);
    for (let game = 0; game < 100; game++) await site.connect((server) => server.create("match", {}));
    await note.waitFor();
  });
});
