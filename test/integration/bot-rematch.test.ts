import assert from "node:assert/strict";
import { GameServer } from "@zmeika/client";
import { levelDriver } from "../../apps/bot/src/drivers/level-driver.ts";
import { playGames } from "../../apps/bot/src/match/play-games.ts";
import { serveInProcess } from "../support/processes.ts";
import { until } from "../support/until.ts";

describe("a bot that stays for rematches", () => {
  it("says so if the server shuts down between two games", async () => {
    const running = await serveInProcess();
    try {
      const rival = await new GameServer(running.origin).create("match");
      const server = new GameServer(running.origin);
      const seated = await server.join("match", rival.id);
      const playing = playGames({
        server,
        seated,
        name: "Kaa",
        games: 2,
        print: () => undefined,
        warn: () => undefined,
        signal: new AbortController().signal,
        driver: {
          ...levelDriver("easy"),
          async end() {
            await running.stop();
            await until(() => seated.connection === "shutdown");
          },
        },
      });
      await until(() => rival.game.match.tick > 0);
      await Promise.all([rival.leave(), assert.rejects(playing, /The server shut down/)]);
    } finally {
      await running.stop();
    }
  });
});
