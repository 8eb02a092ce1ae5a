import assert from "node:assert/strict";
import { join } from "node:path";
import { type AnySession, GameServer } from "@zmeika/client";
import { newKey } from "@zmeika/protocol";
import { seededPlacer } from "@zmeika/rules";
import type { RunningServer } from "@zmeika/server";
import { freePort, HandClock, until } from "@zmeika/testkit";
import { startLocalServer } from "@zmeika/testkit/local-server";
import Sqlite from "libsql";
import { useFolders } from "../support/folders.ts";
import { COUNTDOWN_MS, TICK_MS } from "../support/test-server.ts";

describe("a session whose server restarts", () => {
  const folder = useFolders();
  const sessions: AnySession[] = [];
  let server: RunningServer;
  let clock: HandClock;
  let config: { database: string; port: number };

  async function start() {
    clock = new HandClock();
    server = await startLocalServer(config, { clock, newPlacer: () => seededPlacer(1) });
  }
  const player = () => new GameServer(server.origin, { key: newKey() });
  async function keep<Session extends AnySession>(joining: Promise<Session>) {
    sessions.push(await joining);
    return joining;
  }
  function withDatabase<Value>(use: (db: Sqlite.Database) => Value): Value {
    const db = new Sqlite(config.database);
    try {
      return use(db);
    } finally {
      db.close();
    }
  }

  beforeEach(async () => {
    config = { database: join(folder({}), "zmeika.sqlite"), port: await freePort() };
    await start();
  });
  afterEach(async () => {
    await Promise.all(sessions.splice(0).map((session) => session.leave()));
    await server.stop();
  });

  it("says why it is down and for whom it waits, stands still, and turns on the first tick", async () => {
    const bobs = player();
    const ann = await keep(player().create("match", { name: "Ann", players: 3 }));
    const bob = await keep(bobs.join("match", ann.id, { name: "Bob" }));
    const cat = await keep(player().join("match", ann.id, { name: "Cat" }));
    clock.advance(COUNTDOWN_MS + 4 * TICK_MS);
    await until(() => ann.game.match.tick === 5);
    await server.stop();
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
    clock.advance(COUNTDOWN_MS);
    await until(() => ann.game.match.tick === 6);
    assert.deepEqual([ann.pause(), ann.game.match.snakes[0].heading], [null, "down"]);
  });

  it("takes a quick match's seat again if the checkpoint is older than the join", async () => {
    const ann = await keep(player().joinOrCreate("match", { quick: true, players: 3, name: "Ann" }));
    await server.stop();
    const older = withDatabase((db) => db.prepare("select head from checkpoints").all()) as {
      head: string;
    }[];
    await start();
    await until(() => ann.connection === "connected");
    const bob = await keep(player().joinOrCreate("match", { quick: true, players: 3, name: "Bob" }));
    await server.stop();
    withDatabase((db) => db.prepare("update checkpoints set head = ?").run(older[0].head));
    await start();
    await until(() => [ann, bob].every(({ connection }) => connection === "connected"));
    assert.deepEqual([bob.id, bob.game.players.map(({ name }) => name)], [ann.id, ["Ann", "Bob"]]);
  });
});
