import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:net";
import { mock } from "node:test";
import { Client } from "@colyseus/sdk";
import { type AnySession, GameServer, type MatchSession } from "@zmeika/client";
import { newKey, RETURN_WAIT_SECONDS } from "@zmeika/protocol";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import Sqlite from "libsql";
import { COUNTDOWN_MS, TICK_MS } from "../support/test-server.ts";
import { useRestartingServer } from "../support/restarting-server.ts";

describe("a server that stops and starts again", () => {
  const site = useRestartingServer();
  const { start, keep } = site;
  const player = (key = newKey()) => Object.assign(new GameServer(site.server.origin, { key }), { key });
  function sql(text: string) {
    const db = new Sqlite(site.config.database);
    db.exec("pragma busy_timeout = 5000");
    const statement = db.prepare(text);
    const rows = /^select/.test(text) ? statement.all() : statement.run();
    db.close();
    return rows;
  }
  const areBack = (...all: AnySession[]) =>
    until(() =>
      all.every(({ connection, game }) => connection === "connected" && game.startsAt < 2 * COUNTDOWN_MS),
    );

  async function duel(players = [player(), player()]) {
    const first = await keep(players[0].create("match", { name: "Ann" }));
    const second = await keep(players[1].join("match", first.id, { name: "Bob" }));
    site.clock.advance(COUNTDOWN_MS + 20 * TICK_MS);
    await until(() => first.game.match.tick === 21 && second.game.match.tick === 21);
    return [first, second];
  }
  /** The session stops trying to return, as if its tab had been closed. */
  const restartWithout = async (...gone: AnySession[]) => {
    await site.server.stop();
    await Promise.all(gone.map((session) => session.leave()));
    await start();
  };
  const stored = ({ game }: MatchSession) =>
    until(() =>
      player()
        .api.storedMatch(game.matchId)
        .catch(() => null),
    );

  it("goes on with a rated match where it was, and stores it once with a whole replay", async () => {
    const players = [player(), player()];
    await Promise.all(players.map((each, index) => each.account.claim(["Ann", "Bob"][index])));
    const [ann, bob] = await duel(players);
    const spectator = await keep(player().join("match", ann.id, { watch: true }));
    const before = ann.game;
    assert.equal(await site.server.stop(), 1);
    await start();
    await until(() => [ann, bob, spectator].every(({ game }) => game.paused && game.spectators === 1));
    await areBack(ann, bob, spectator);
    const same = ({ matchId, place, rated, players, match }) => ({ matchId, place, rated, players, match });
    assert.deepEqual(same(ann.game), same(before));

    site.clock.advance(COUNTDOWN_MS);
    await until(() => !ann.game.paused && ann.game.match.tick === 22);
    await restartWithout();
    await until(() => ann.game.paused && bob.game.paused);
    await areBack(ann, bob);
    site.clock.advance(COUNTDOWN_MS + 30 * TICK_MS);
    await bob.leave();
    const { rated, standings } = await stored(ann);
    assert.deepEqual([rated, standings[0].name, standings[0].change > 0], [true, "Ann", true]);
    const replay = parseReplay(await players[0].api.storedReplay(before.matchId));
    assert.equal(replay.players[0].moves.length, 53);
    assert.deepEqual(new ReplayIndex(replay).at(53).snakes[0].crashes, standings[0].crashes);
    assert.deepEqual(sql("select count(*) as count from matches")[0].count, 1);

    await restartWithout();
    await until(() => ann.connection === "connected" && ann.game.startsAt === 0);
    assert.deepEqual([ann.game.phase, ann.result.standings[0].name], ["finished", "Ann"]);
    assert.deepEqual(parseReplay(await players[0].api.replayOf(ann.id, before.matchId)), replay);
  });

  it("goes on without a player after the wait, and only then begins to count their time away", async () => {
    const bobs = player();
    const [ann, bob] = await duel([player(), bobs]);
    await restartWithout(bob);
    await until(() => ann.connection === "connected" && ann.game.paused && ann.game.match.snakes[1].away);
    site.clock.advance(RETURN_WAIT_SECONDS * 1000 + COUNTDOWN_MS + 19_000);
    const again = await keep(bobs.join("match", ann.id));
    assert.deepEqual([again.seat, again.isSeated, again.game.players[1].name], [1, true, "Bob"]);
  });

  it("records a match as interrupted if nobody returns, or if it has waited too long or keeps killing servers", async () => {
    for (const change of ["", "orphaned_at = orphaned_at - 301000", "strikes = 3"]) {
      const [ann, bob] = await duel();
      await site.server.stop();
      await Promise.all([ann.leave(), bob.leave()]);
      if (change) sql(`update checkpoints set ${change}`);
      await start();
      if (!change) {
        await until(() =>
          player()
            .api.game(ann.id)
            .catch(() => null),
        );
        site.clock.advance(RETURN_WAIT_SECONDS * 1000 + COUNTDOWN_MS);
      }
      assert.equal((await stored(ann)).reason, "interrupted");
      assert.equal(
        parseReplay(await player().api.storedReplay(ann.game.matchId)).players[0].moves.length,
        21,
      );
      await assert.rejects(player().api.game(ann.id), { why: "gameGone" });
    }
  });

  it("ends the games of processes that keep dying one at a time, so that the deadly one takes no other with it", async () => {
    const players = [await duel(), await duel(), await duel()].flat();
    await site.server.stop();
    await Promise.all(players.map((session) => session.leave()));
    sql("update checkpoints set strikes = 3");
    const stakes = [];
    const count = (rows: string) => sql(`select count(*) as count from ${rows}`)[0].count;
    await start(() => stakes.push([count("checkpoints where lease <> ''"), count("matches")].join()));
    for (const session of players) assert.equal((await stored(session)).reason, "interrupted");
    assert.deepEqual(stakes, ["1,0", "1,1", "1,2"]);
  });

  it("lets a short match finish in a drain, and moves a long match, a waiting room and a world", async () => {
    const alone = (duration: number) => keep(player().create("match", { players: 1, duration }));
    const short = await alone(10);
    const moving = [
      await alone(600),
      await keep(player().create("match")),
      await keep(player().create("world")),
    ];
    site.clock.advance(COUNTDOWN_MS);
    const drained = site.server.drain(60);
    await until(() => short.game.closing && moving.every(({ connection }) => connection === "reconnecting"));
    site.clock.advance(10_000);
    assert.equal((await stored(short)).reason, "time");
    await short.leave();
    await drained;
    assert.equal(await site.server.stop(), 3);
    await start();
    await areBack(...moving);
    assert.deepEqual([moving[0].game.paused, moving[0].game.match.tick], [true, 1]);
  });

  it("closes its own room before it restores a game that it had lost without noticing", async () => {
    const [ann, bob] = await duel();
    await until(() => sql("select room from checkpoints where play <> 'null'").length === 1);
    sql("update checkpoints set lease = null, epoch = epoch + 1");
    await until(() => ann.game.paused && bob.game.paused);
    await areBack(ann, bob);
    site.clock.advance(COUNTDOWN_MS);
    await until(() => ann.game.match.tick === 22);
    assert.equal(await site.server.stop(), 1);
    await start();
  });

  it("does not let a client's late attempts to return replace its new connection", async () => {
    const ann = await keep(player().create("match"));
    const [roomId, reconnectionToken] = ann.ticket.split(":");
    const sdk = new Client(site.server.origin);
    const ask = () => sdk.http.post(`/matchmake/reconnect/${roomId}`, { body: { reconnectionToken } });
    await ask();
    ann.say("still here");
    await until(() => ann.chat.length === 1);
    await restartWithout();
    await until(() => ann.connection === "connected" && ann.game.chat.length === 0);
    await assert.rejects(sdk.reconnect(ann.ticket));
    assert.equal(ann.connection, "connected");
  });

  it("waits on while a player is trying to return", async () => {
    const [ann, bob] = await duel();
    await restartWithout(ann, bob);
    const [roomId, reconnectionToken] = ann.ticket.split(":");
    const { http } = new Client(site.server.origin);
    await until(() =>
      http.post(`/matchmake/reconnect/${roomId}`, { body: { reconnectionToken } }).catch(() => null),
    );
    site.clock.advance(RETURN_WAIT_SECONDS * 1000 + COUNTDOWN_MS);
    const again = await keep(player().resume(ann.ticket));
    assert.deepEqual([again.game.paused, again.isSeated], [true, true]);
  });

  it("saves no name of a player who has deleted their data, even while their game had no process", async () => {
    const [anns, bobs] = [player(), player()];
    const [, bob] = await duel([anns, bobs]);
    await bob.leave();
    await bobs.account.deleteData();
    const cats = player();
    await cats.account.claim("Cat");
    const cat = await keep(cats.create("world"));
    await site.server.stop();
    const heads = () =>
      sql("select head from checkpoints")
        .map(({ head }) => head)
        .join();
    assert.deepEqual(
      ['"Ann"', '"Bob"', '"Cat"'].map((name) => heads().includes(name)),
      [true, false, true],
    );
    sql("delete from players");
    await start();
    await until(() => !heads().includes('"Cat"') && !["connected", "reconnecting"].includes(cat.connection));
  });

  it("keeps a rematch and a new world on disk if it stops while the database is locked", async () => {
    const ann = await keep(player().create("match", { players: 1, duration: 10 }));
    const lock = new Sqlite(site.config.database);
    lock.exec("pragma busy_timeout = 5000; begin immediate");
    site.clock.advance(COUNTDOWN_MS + 10_000);
    const first = await until(() => ann.result);
    ann.rematch();
    await until(() => ann.game.phase === "countdown");
    site.clock.advance(COUNTDOWN_MS + 20 * TICK_MS);
    await until(() => ann.game.match.tick === 21);
    const world = await keep(player().create("world"));
    assert.equal(await site.server.stop(), 2);
    lock.exec("rollback");
    lock.close();
    await start();
    await areBack(ann, world);
    assert.deepEqual([ann.game.round, ann.game.match.tick, ann.game.paused], [2, 21, true]);
    assert.deepEqual(
      sql("select id, reason from matches").map(({ id, reason }) => [id, reason]),
      [[first.matchId, "time"]],
    );
    await until(() => readdirSync(site.config.waitingFolder).length === 0);
  });

  it("keeps a player in the ladder's queue", async () => {
    const [ann, bob] = [player(), player()];
    await Promise.all([ann.account.claim("Ann"), bob.account.claim("Bob")]);
    const search = { signal: new AbortController().signal, onOffer: mock.fn() };
    const waiting = keep(ann.playRated(search));
    await until(() => (site.clock.advance(1000), search.onOffer.mock.callCount() > 0));
    await site.server.stop();
    const down = createServer((socket) => socket.destroy()).listen(site.config.port, "127.0.0.1");
    await once(down, "connection");
    await once(down.close(), "close");
    await start();
    assert.equal((await keep(bob.playRated(search))).id, (await waiting).id);
  });

  it("tells the players that a game is gone if it cannot be read", async () => {
    const [ann] = await duel();
    await site.server.stop();
    sql("update checkpoints set head = '{'");
    await start();
    await until(() => ann.connection === "gone");
    await until(() => sql("select room from checkpoints where head <> ''").length === 0);
  });

  it("brings back a waiting room with its bots, and a world with its name, and saves neither keys nor chat", async () => {
    const [anns, bobs] = [player(), player()];
    const waiting = await keep(anns.create("match", { players: 3, map: "pillars", private: true }));
    const ann = await keep(anns.create("world", { world: "Home", name: "Ann" }));
    const bob = await keep(bobs.join("world", ann.id, { name: "Bob" }));
    ann.addBot();
    await until(() => ann.game.players.length === 3);
    ann.say("a secret", ann.game.players[1]);
    await until(() => bob.chat.some(({ text }) => text === "a secret"));
    site.clock.advance(40 * TICK_MS);
    await until(() => ann.game.tick === 40);
    const before = ann.game;
    assert.equal(await site.server.stop(), 2);
    const file = readFileSync(site.config.database, "latin1");
    for (const secret of ["a secret", anns.key, ann.ticket.split(":")[1]]) assert.ok(!file.includes(secret));
    assert.ok(file.includes("Home"));

    await start();
    await until(() => ann.game.paused && bob.game.paused);
    await areBack(ann, bob, waiting);
    assert.deepEqual([ann.game.players, ann.game.you.own.body], [before.players, before.you.own.body]);
    ann.say("hello again");
    await until(() => bob.chat.at(-1).text === "hello again");
    assert.equal((await keep(player().joinOrCreate("world", { world: "home" }))).id, ann.id);
    waiting.fillWithBots("easy");
    await until(() => waiting.game.phase === "countdown");
    assert.deepEqual([waiting.game.match.map.name, waiting.game.private], ["pillars", true]);
  });

  it("takes back a plain SDK client that reconnects by itself, even before its game is restored", async () => {
    const room = await new Client(site.server.origin).create("match");
    room.onMessage("*", () => undefined);
    Object.assign(room.reconnection, { minUptime: 0, maxDelay: 200, maxRetries: 500 });
    const ending = Promise.race([
      new Promise((resolve) => room.onReconnect(() => resolve("back"))),
      new Promise((resolve) => room.onLeave(resolve)),
    ]);
    await site.server.stop();
    // A game of a later release is left alone, so the server runs for a while without it.
    sql("update checkpoints set version = version + 1");
    await start();
    const tries = room.reconnection.retryCount;
    await until(() => room.reconnection.retryCount > tries + 1);
    sql("update checkpoints set version = version - 1");
    assert.equal(await ending, "back");
    await room.leave();
  });
});
