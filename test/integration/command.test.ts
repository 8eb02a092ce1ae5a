import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { runCli, spawnServer, until } from "@zmeika/testkit";

describe("zmeika serve", () => {
  it("serves the page and the game on one loopback port, with settings from flags and the environment", async () => {
    const server = await spawnServer(["--size", "12x15"], { ZMEIKA_SPEED: "5" }, "bin/zmeika.js");
    try {
      assert.match(server.origin, /^http:\/\/127\.0\.0\.1:/);
      await until(() => server.output().includes("--host 0.0.0.0"));
      const page = await (await fetch(server.origin)).text();
      const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], server.origin));
      await script.text();
      assert.equal(script.headers.get("content-encoding"), "gzip");
      assert.match(script.headers.get("cache-control") ?? "", /immutable/);
      const session = await new GameServer(server.origin).create("match");
      const { width, height, speed } = session.game.match.settings;
      assert.deepEqual([width, height, speed], [12, 15, 5]);
      await session.leave();

      const second = runCli(["serve", "--port", new URL(server.origin).port]);
      assert.equal(await second.exited, 1);
      assert.match(second.output(), /is in use/);
    } finally {
      assert.equal(await server.stop(), 0);
    }
  });

  it("does not start with a bad setting", async () => {
    const server = runCli(["serve", "--port", "0"], { ZMEIKA_PLAYERS: "9" });
    assert.equal(await server.exited, 1);
    assert.match(server.output(), /ZMEIKA_PLAYERS.*from 1 to 4/);
  });
});

describe("zmeika bot", () => {
  it("plays its games with a built-in brain or a module, prints each result, and exits 0", async () => {
    const folder = await mkdtemp(join(tmpdir(), "zmeika-"));
    const brain = join(folder, "broken.mjs");
    await writeFile(brain, `export default () => { throw new Error("no idea"); };`);
    const server = await spawnServer(["--duration", "10"]);
    try {
      const bots = [
        ["--name", "Good"],
        ["--name", "Bad", "--brain", brain],
      ].map((flags) => runCli(["bot", "--server", server.origin.replace("http://", ""), ...flags]));
      assert.deepEqual(await Promise.all(bots.map(({ exited }) => exited)), [0, 0]);
      for (const bot of bots)
        assert.match(bot.output(), /Game 1 of 1: .* on points\. (Good: \d+, Bad|Bad: \d+, Good): \d+/);
      assert.match(bots[1].output(), /went straight on: it threw .*no idea/);
    } finally {
      await server.stop();
      await rm(folder, { recursive: true });
    }
  });

  it("accepts rematches in the room that it was given", async () => {
    const server = await spawnServer();
    try {
      const client = new GameServer(server.origin);
      const host = await client.create("match", { watch: true });
      const room = host.id;
      const bot = runCli(["bot", "--server", server.origin, "--room", room, "--games", "2"]);
      for (const round of [1, 2]) {
        await until(() => host.game.round === round && host.game.players.length === 1);
        const rival = await client.join("match", room);
        await until(() => rival.game.phase === "running");
        await rival.leave();
      }
      assert.equal(await bot.exited, 0);
      assert.match(bot.output(), /Game 2 of 2: Bot won, because the others left/);
      await host.leave();
    } finally {
      await server.stop();
    }
  });

  it("says in one line that there is no server, and exits 1", async () => {
    const server = await spawnServer();
    await server.stop();
    const bot = runCli(["bot", "--server", server.origin]);
    assert.equal(await bot.exited, 1);
    assert.equal(bot.output(), `zmeika: No Zmeika server answers at ${server.origin}.\n`);
  });
});
