import assert from "node:assert/strict";
import { GameServer } from "@zmeika/client";
import { newKey } from "@zmeika/protocol";
import { until } from "@zmeika/testkit";
import Sqlite from "libsql";
import { COUNTDOWN_MS, TICK_MS } from "../support/test-server.ts";
import { useRestartingServer } from "../support/restarting-server.ts";

describe("a session whose server restarts", () => {
  const site = useRestartingServer();
  const { start, keep } = site;
  const player = () => new GameServer(site.server.origin, { key: newKey() });
  function withDatabase<Value>(use: (db: Sqlite.Database) => Value): Value {
    const db = new Sqlite(site.config.database);
    try {
      return use(db);
    } finally {
      db.close();
    }
  }

  it("says why it is down and for whom it waits, stands still, and turns on the first tick", async () => {
    const bobs = player();
    const ann = await keep(player().create("match", { name: "Ann", players: 3 }));
    const bob = await keep(bobs.join("match", ann.id, { name: "Bob" }));
    const cat = await keep(player().join("match", ann.id, { name: "Cat" }));
    site.clock.advance(COUNTDOWN_MS + 4 * TICK_MS);
    await until(() => ann.game.match.tick === 5);
    await site.server.stop();
    await until(() => [ann, bob, cat].every(({ outage }) => outage === "restarting"));
    await Promise.all([bob.leave(), cat.leave()]);

    const resuming = keep(player().resume(cat.ticket));
    await start();
    await resuming;
    await until(() => ann.pause()?.waitingFor.length === 1);
    assert.deepEqual([ann.outage, ann.pause().waitingFor[0].name, ann.landingTick()], [null, "Bob", 6]);
    await keep(bobs.returnTo(ann.id));
    await until(() => ann.pause().waitingFor.length === 0);
    const now = performance.now();
    for (const later of [0, 1000, 2000])
      assert.deepEqual(ann.frame(now + later).snakes[0].path, ann.game.match.snakes[0].body);

    assert.ok(ann.turn("down"));
    await until(() => ann.game.match.snakes[0].turns.length === 1);
    site.clock.advance(COUNTDOWN_MS);
    await until(() => ann.game.match.tick === 6);
    assert.deepEqual([ann.pause(), ann.game.match.snakes[0].heading], [null, "down"]);
  });

  it("takes a quick match's seat again if the checkpoint is older than the join", async () => {
    const ann = await keep(player().joinOrCreate("match", { quick: true, players: 3, name: "Ann" }));
    await site.server.stop();
    const older = withDatabase((db) => db.prepare("select head from checkpoints").all()) as {
      head: string;
    }[];
    await start();
    await until(() => ann.connection === "connected");
    const bob = await keep(player().joinOrCreate("match", { quick: true, players: 3, name: "Bob" }));
    await site.server.stop();
    withDatabase((db) => db.prepare("update checkpoints set head = ?").run(older[0].head));
    await start();
    await until(() => [ann, bob].every(({ connection }) => connection === "connected"));
    assert.deepEqual([bob.id, bob.game.players.map(({ name }) => name)], [ann.id, ["Ann", "Bob"]]);
  });
});
