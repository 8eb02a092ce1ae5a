import assert from "node:assert/strict";
import { GameServer, type MatchOptions, type MatchSession } from "@zmeika/client";
import { newKey } from "@zmeika/protocol";
import { CLASSIC, parseReplay, ReplayIndex, STANDARD_OFFER } from "@zmeika/rules";
import { type HandClock, until } from "@zmeika/testkit";
import { useRestartingServer } from "../support/restarting-server.ts";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";

/** The snake goes right for 7 ticks, and then down to the apple in the centre. */
async function eatTheFirstApple(session: MatchSession, clock: HandClock): Promise<void> {
  clock.advance(COUNTDOWN_MS + 6 * TICK_MS);
  await until(() => session.game.match.tick === 7);
  session.turn("down", 8);
  await until(() => session.game.match.snakes[0].turns.length === 1);
  clock.advance(7 * TICK_MS);
  await until(() => session.game.match.snakes[0].score === 1);
}

describe("classic Snake on a server", () => {
  describe("with the usual ranges", () => {
    const server = useServer();

    it("gives each of a crowd a run of their own, and refuses other settings", async () => {
      const enter = () => server.keep(server.client.joinOrCreate("match", { classic: true }));
      const runs = await Promise.all(Array.from({ length: 5 }, enter));
      assert.equal(new Set(runs.map(({ id }) => id)).size, 5);
      assert.deepEqual(runs[0].game.match.settings, CLASSIC);
      const refusals: [MatchOptions, string][] = [
        [{ classic: true, players: 2 }, "termsFixed"],
        [{ classic: true, speed: 2 }, "termsFixed"],
        [{ classic: true, map: "maze" }, "termsFixed"],
        [{ duration: 0 }, "settingOutOfRange"],
      ];
      for (const [options, why] of refusals) await assert.rejects(server.create(options), { why });
    });

    it("sends nobody who looks for any match to a run's free seat", async () => {
      const run = await server.create({ classic: true });
      const watcher = await server.join(run.id, { watch: true });
      await run.leave();
      await until(() => watcher.openSeats === 1);
      assert.notEqual((await server.keep(server.client.joinOrCreate("match"))).id, run.id);
    });

    it("records the score of a player who leaves", async () => {
      const run = await server.create({ classic: true });
      await eatTheFirstApple(run, server.clock);
      await run.leave();
      const { reason, standings, rated } = await until(() => server.records[0]);
      assert.deepEqual([reason, standings[0].score, rated], ["abandoned", 1, false]);
    });
  });

  describe("whose operator allows only short matches", () => {
    const ranges = { ...STANDARD_OFFER.ranges, duration: { min: 10, max: 300 } };
    const server = useServer({ offer: { ...STANDARD_OFFER, ranges } });

    it("is refused", () => assert.rejects(server.create({ classic: true }), { why: "classicOff" }));
  });

  describe("that restarts", () => {
    const site = useRestartingServer();

    it("goes on to its crash, and is stored with its score", async () => {
      const client = new GameServer(site.server.origin, { key: newKey() });
      const run = await site.keep(client.create("match", { classic: true }));
      await eatTheFirstApple(run, site.clock);
      await site.server.stop();
      await until(() => run.outage === "restarting");
      await site.start();
      await until(() => run.pause()?.waitingFor.length === 0);
      site.clock.advance(COUNTDOWN_MS + 20 * TICK_MS);
      const { matchId, reason, standings } = await until(() => run.result);
      assert.deepEqual([reason, standings[0].score], ["crashed", 1]);
      const stored = await client.api.whenSaved(matchId, AbortSignal.timeout(10_000));
      assert.deepEqual([stored.settings, stored.standings[0].score], [CLASSIC, 1]);
      assert.equal(new ReplayIndex(parseReplay(await client.api.storedReplay(matchId))).lastTick, 24);
    });
  });
});
