import assert from "node:assert/strict";
import { GameServer } from "@zmeika/client";
import { spawnServer, until } from "@zmeika/testkit";
import { matchMode } from "../../apps/bot/src/match/match-mode.ts";

describe("a bot that stays for rematches", () => {
  it("says so if the server shuts down between two games", async () => {
    const running = await spawnServer();
    try {
      const rival = await new GameServer(running.origin).create("match");
      const server = new GameServer(running.origin);
      const seated = await server.join("match", rival.id);
      // The replay is fetched between the two games.
      server.api.replayOf = async () => {
        await running.stop();
        await until(() => seated.connection === "shutdown");
        throw new Error("Gone");
      };
      const print = () => undefined;
      const warn = () => undefined;
      const { signal } = new AbortController();
      const source = { kind: "level", level: "easy" } as const;
      const playing = matchMode.play(seated, {
        server,
        source,
        games: 2,
        played: 0,
        stays: true,
        replays: "unused",
        print,
        warn,
        signal,
      });
      await until(() => rival.game.match.tick > 0);
      await Promise.all([rival.leave(), assert.rejects(playing, /The server has stopped/)]);
    } finally {
      await running.stop();
    }
  });
});
