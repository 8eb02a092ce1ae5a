import assert from "node:assert/strict";
import { GameServer, newKey } from "@zmeika/client";
import { spawnServer, until } from "@zmeika/testkit";
import { addressesOf } from "../../apps/server/src/platform/net/addresses.ts";
import { monitorPasswordFor } from "../../apps/server/src/platform/net/monitor.ts";
import { ask } from "../support/http.ts";
import { TICK_MS, useServer } from "../support/test-server.ts";

const login = (password: string) => ({ authorization: `Basic ${btoa(`admin:${password}`)}` });

describe("the monitor", () => {
  const server = useServer({ monitorPassword: "secret" });
  const status = async (path: string, headers = {}) =>
    (await ask(`${server.origin}/monitor${path}`, headers)).status;

  it("shows each game's phase, seats, spectators and settings to whoever has the password", async () => {
    await server.create({ speed: 5 });
    assert.deepEqual(
      [await status("/"), await status("/api", login("wrong")), await status("/", login("secret"))],
      [401, 401, 200],
    );
    const { columns, rooms } = JSON.parse((await ask(`${server.origin}/monitor/api`, login("secret"))).body);
    const shown = columns.flatMap(({ metadata }: { metadata?: string }) =>
      metadata ? [rooms[0].metadata[metadata]] : [],
    );
    assert.deepEqual(shown, ["waiting", "1/2", 0, "", undefined]);
    const room = await ask(`${server.origin}/monitor/api/room?roomId=${rooms[0].roomId}`, login("secret"));
    assert.equal(JSON.parse(room.body).state.settings.speed, 5);
  });

  it("takes calls from its own page alone, and only those of its buttons", async () => {
    const session = await server.create();
    const call = (method: string, headers: object) =>
      status(`/api/room/call?roomId=${session.id}&method=${method}&args=[]`, {
        ...login("secret"),
        ...headers,
      });
    const own = { referer: `${server.origin}/monitor/` };
    for (const headers of [
      {},
      { referer: "http://other.test/" },
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site" },
    ]) {
      assert.equal(await call("disconnect", headers), 403);
    }
    assert.equal(await call("onDispose", own), 403);
    assert.equal(await call("disconnect", own), 200);
    await until(() => session.connection === "closed");
  });

  it("removes a player for good with its Disconnect button", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"]);
    const args = encodeURIComponent(JSON.stringify([ann.game.players[1].occupant]));
    const own = { ...login("secret"), referer: `${server.origin}/monitor/` };
    await status(`/api/room/call?roomId=${ann.id}&method=_forceClientDisconnect&args=${args}`, own);
    await until(() => bob.connection === "removed" && ann.game.result?.reason === "last-standing");
    assert.equal(await server.client.resume(bob.ticket), null);
  });

  it("limits wrong guesses, and does not count right ones", async () => {
    for (let asked = 0; asked < 15; asked++) assert.equal(await status("/", login("secret")), 200);
    for (let guess = 0; guess < 10; guess++) assert.equal(await status("/", login(`guess${guess}`)), 401);
    assert.equal(await status("/", login("secret")), 429);
  });

  it("has a made-up password on loopback alone", () => {
    const at = (address: string) => monitorPasswordFor(addressesOf({ address, port: 1, family: "" }, {}), {});
    assert.match(at("127.0.0.1") ?? "", /^[\w-]{16}$/);
    assert.deepEqual(["0.0.0.0", "::", "192.0.2.7"].map(at), [undefined, undefined, undefined]);
    const behindProxy = { trustProxy: ["loopback"] };
    assert.equal(
      monitorPasswordFor(addressesOf({ address: "127.0.0.1", port: 1, family: "" }), behindProxy),
      undefined,
    );
  });
});

describe("metrics", () => {
  const server = useServer({ metricsToken: "token" });

  it("count rooms, players, ticks, bytes and refusals", async () => {
    const [ann] = await server.start(["Ann", "Bob"]);
    server.clock.advance(4 * TICK_MS, 20);
    await assert.rejects(server.join(ann.id));
    assert.equal((await ask(`${server.origin}/api/nothing`)).status, 404);
    const { body } = await ask(`${server.origin}/metrics`);
    for (const line of [
      /^zmeika_rooms 1$/m,
      /^zmeika_players 2$/m,
      /^zmeika_tick_lateness_seconds_bucket\{le="0.01"\} 1$/m,
      /^zmeika_tick_lateness_seconds_count 5$/m,
      /^zmeika_refusals_total\{reason="started"\} 1$/m,
      /^zmeika_refusals_total\{reason="gone"\} 0$/m,
      /^zmeika_sent_bytes_total [1-9]/m,
      /^nodejs_eventloop_lag_p99_seconds /m,
    ]) {
      assert.match(body, line);
    }
  });

  it("are closed to anybody else without the token", async () => {
    const status = async (headers: Record<string, string>) =>
      (await ask(`${server.origin}/metrics`, headers)).status;
    assert.deepEqual(
      [await status({ host: "game.test" }), await status({ "x-forwarded-for": "192.0.2.1" })],
      [403, 403],
    );
    assert.equal(await status({ host: "game.test", authorization: "Bearer token" }), 200);
  });
});

describe("a drain", () => {
  const server = useServer();

  it("closes waiting games, refuses new ones, and lets a running one finish, through a reload too", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"], { duration: 10 });
    const waiting = await server.create();
    let drained = false;
    void server.drain().then(() => (drained = true));
    await until(() => waiting.connection === "shutdown" && bob.game.closing);
    assert.deepEqual(
      [(await ask(`${server.origin}/healthz`)).status, (await ask(`${server.origin}/readyz`)).status],
      [200, 503],
    );
    await assert.rejects(server.client.joinOrCreate("match"), { reason: "unavailable" });
    assert.equal((await server.keep(server.client.resume(ann.ticket))).seat, 0);

    server.clock.advance(10_000);
    await until(() => bob.game.result);
    const refused = new Promise((resolve) => bob.on("refused", ({ reason }) => resolve(reason)));
    bob.rematch();
    assert.deepEqual([await refused, drained], ["unavailable", false]);
    server.clock.advance(8000);
    await until(() => drained && bob.connection === "shutdown");
  });
});

describe("the server's process", () => {
  const KEY = newKey();

  async function playingOn(flags: string[], env = {}) {
    const server = await spawnServer(flags, env);
    const session = await new GameServer(server.origin, { key: KEY }).create("match", {
      players: 1,
      name: "Ann",
    });
    return { server, session };
  }

  it("drains on SIGTERM up to its deadline, and logs JSON without secrets", async () => {
    const { server, session } = await playingOn(["--drain-seconds", "1"], { MONITOR_PASSWORD: "hunter22" });
    await ask(`${server.origin}/monitor/`, login("hunter22"));
    server.child.kill("SIGTERM");
    assert.equal(await server.exited, 0);
    await until(() => session.connection === "shutdown");
    assert.ok(session.game.closing);
    const logged = server
      .output()
      .split("\n")
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line).msg);
    assert.deepEqual(logged, ["Room opened", "Draining", "Room closed"]);
    assert.ok(
      !server.output().includes("hunter22") && !server.output().includes(session.ticket.split(":")[1]),
    );
  });

  it("logs a match's record in one line, without the key", async () => {
    const { server, session } = await playingOn([]);
    await until(() => session.game.phase === "running");
    await session.leave();
    await server.stop();
    const lines = server
      .output()
      .split("\n")
      .filter((line) => line.includes(session.game.matchId));
    assert.deepEqual(
      lines.map((line) => JSON.parse(line)).map(({ msg, reason, players }) => [msg, reason, players[0].name]),
      [["Match finished", "abandoned", "Ann"]],
    );
    assert.ok(!server.output().includes(KEY));
  });

  it("stops at once on Ctrl-C, and prints a password that works", async () => {
    const { server, session } = await playingOn([], { MONITOR_PASSWORD: "" });
    const password = await until(() => /password ([\w-]+)/.exec(server.output())?.[1]);
    const statuses = [
      (await ask(`${server.origin}/monitor/`, login(""))).status,
      (await ask(`${server.origin}/monitor/`, login(password))).status,
    ];
    assert.equal(await server.stop(), 0);
    assert.deepEqual(statuses, [401, 200]);
    await until(() => session.connection === "shutdown");
  });
});
