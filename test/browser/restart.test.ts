import assert from "node:assert/strict";
import { join } from "node:path";
import { GameServer, newKey } from "@zmeika/client";
import { type ServerProcess, spawnServer, temporaryFolder, until } from "@zmeika/testkit";
import { checkScreen, seeAlert, SMALL_PHONE, takeSeat, useSite } from "./site.ts";

describe("a page whose server restarts", () => {
  const env = { DATABASE_URL: join(temporaryFolder(), "zmeika.sqlite") };
  let server: ServerProcess;
  before(async () => (server = await spawnServer(["--size", "100x100", "--speed", "2"], env)));
  const site = useSite({
    get origin() {
      return server.origin;
    },
  });
  after(() => server.stop());

  it("says so, waits for the rival, counts down and plays on in the same seat", async () => {
    const rivals = new GameServer(server.origin, { key: newKey() });
    const before = await site.connect(() => rivals.create("match", { name: "Rival" }));
    const page = await site.open(`#/game/${before.id}`, [], SMALL_PHONE);
    await takeSeat(page, "Ada");
    await until(() => before.game.phase === "running");

    await server.stop();
    await seeAlert(page, "The server is restarting");
    await before.leave();
    server = await spawnServer(["--port", new URL(server.origin).port], env);
    await page.getByText(/Waiting for .?Rival.? to come back/).waitFor();
    await checkScreen(page);

    const rival = await site.connect(() => rivals.returnTo(before.id));
    assert.ok(rival.kind === "match");
    await page.getByText("Get ready").waitFor();
    await page.keyboard.press("ArrowUp");
    await page.getByText("Get ready").waitFor({ state: "detached" });
    await until(() => rival.game.match.snakes[1].heading === "up");
    assert.equal(rival.game.matchId, before.game.matchId);
  });
});
