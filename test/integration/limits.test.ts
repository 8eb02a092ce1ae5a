import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { CLOSE_CODES } from "@zmeika/protocol";
import { until } from "@zmeika/testkit";
import { WebSocket } from "ws";
import { DEFAULT_LIMITS } from "../../apps/server/src/platform/operations/limits.ts";
import { ask } from "../support/http.ts";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

describe("the default limits", () => {
  const server = useServer({ limits: DEFAULT_LIMITS });

  it("fit a classroom of 40 behind one address, each against three bots, and 20 tabs that have died", async () => {
    const browse = async () => (await server.sdk.joinOrCreate("lobby")).onMessage("*", () => undefined);
    const lobbies = await Promise.all(Array.from({ length: 40 }, browse));
    const create = () => server.create({ players: 4, bots: "easy" });
    const pupils = await Promise.all([...lobbies, ...lobbies.slice(20)].map(create));
    assert.deepEqual(new Set(pupils.map(({ game }) => game.phase)), new Set(["countdown"]));
    await assert.rejects(server.create({ bots: "easy" }), /One address may have at most 180 bots/);
  });

  it("charge a game by its cost, and give that back when it ends", async () => {
    const create = () => server.create({ players: 4, width: 100, height: 100, speed: 30, hunters: 4 });
    const games = await Promise.all(Array.from({ length: 10 }, create));
    await assert.rejects(create(), /only a share of this server's time. A lower speed/);
    await games[0].leave();
    await until(() => create().catch(() => null));
  });

  it("refuse a large body, and name the limit", async () => {
    const { status, body } = await ask(
      `${server.origin}/matchmake/create/match`,
      {},
      JSON.stringify({ name: "x".repeat(5000) }),
    );
    assert.deepEqual([status, JSON.parse(body).error], [413, "A request's body is at most 4096 bytes."]);
  });

  it("close a socket that sends a large message", async () => {
    const room = await server.sdk.create("match");
    const closed = new Promise((resolve) => room.onLeave(resolve));
    room.send("chat", { text: "x".repeat(3000) });
    assert.equal(await closed, 1009);
  });

  it("send off a client that floods, and keep no seat for it", async () => {
    const { id } = await server.create({ players: 3 });
    const room = await server.sdk.joinById(id);
    const closed = new Promise((resolve) => room.onLeave((...how) => resolve(how)));
    for (let sent = 0; sent < 1000; sent++) room.send("turn", { direction: "up" });
    assert.deepEqual(await closed, [CLOSE_CODES.flood, "At most 100 messages a second"]);
    await until(() => server.gameIn(id).players.length === 1);
  });

  it("close a game that waits for ten minutes, but not one that is played for longer", async () => {
    const [playing] = await server.start(["Ann"], { duration: 700 });
    const waiting = await server.create();
    server.clock.advance(599_000);
    assert.ok(server.room(waiting.id));
    server.clock.advance(1000);
    await until(() => waiting.connection === "idle");
    assert.equal(server.gameIn(playing.id).phase, "running");
  });

  it("let a client steer its own snake alone, and a spectator none", async () => {
    const { id } = await server.create({ players: 2 });
    const player = await server.sdk.joinById(id);
    const spectator = await server.sdk.joinById(id, { watch: true });
    server.clock.advance(COUNTDOWN_MS);
    spectator.send("turn", { direction: "down", seat: 0 });
    await new Promise((resolve) => spectator.ping(resolve));
    player.send("turn", { direction: "up", seat: 0, score: 99 });
    await until(() => server.gameIn(id).match.snakes[1].turns.length === 1);
    assert.deepEqual(
      server.gameIn(id).match.snakes.map(({ turns, score }) => [turns.length, score]),
      [
        [0, 0],
        [1, 0],
      ],
    );
  });

  it("come with a content policy, and refuse other origins", async () => {
    const { headers } = await ask(server.origin);
    assert.match(headers["content-security-policy"], /default-src 'self'.*frame-ancestors 'none'/);
    const from = (origin: string) => ask(`${server.origin}/matchmake/create/match`, { origin }, "{}");
    assert.deepEqual(
      [
        (await from(server.origin)).status,
        (await from("http://other.test")).status,
        (await from("null")).status,
      ],
      [200, 403, 403],
    );
    const [error] = await once(
      new WebSocket(`${server.origin}/a/b?sessionId=c`, { origin: "http://other.test" }),
      "error",
    );
    assert.match(error.message, /403/);
  });
});

describe("narrow limits", () => {
  const limits = {
    maxRooms: 3,
    maxRoomsPerAddress: 2,
    maxConnectionsPerAddress: 4,
    maxSpectators: 1,
    maxRequestsPerMinute: 30,
  };
  const createFrom = async (origin: string, address: string) =>
    JSON.parse((await ask(`${origin}/matchmake/create/match`, { "x-forwarded-for": address }, "{}")).body)
      .error ?? "created";

  describe("with no proxy", () => {
    const server = useServer({ limits });

    it("count rooms by the socket's address, whatever is forwarded, and still let people join", async () => {
      const { id } = await server.create();
      assert.equal(await createFrom(server.origin, "192.0.2.1"), "created");
      assert.match(await createFrom(server.origin, "192.0.2.2"), /at most 2 games/);
      assert.equal((await server.join(id)).seat, 1);
    });

    it("hold when many ask at once", async () => {
      const answers = await Promise.all(
        Array.from({ length: 8 }, () => createFrom(server.origin, "192.0.2.1")),
      );
      assert.equal(answers.filter((answer) => answer === "created").length, 2);
    });

    it("count spectators and connections, and free them again", async () => {
      const { id } = await server.create({ players: 4 });
      const tries = await Promise.allSettled([1, 2].map(() => server.join(id, { watch: true })));
      assert.match(String(tries.find(({ status }) => status === "rejected")?.reason), /at most 1 spectators/);
      await server.join(id);
      const fourth = await server.join(id);
      await assert.rejects(server.join(id), { reason: "limit", message: /at most 4 connections/ });
      await fourth.leave();
      await until(() => server.join(id).catch(() => null));
    });

    it("count a reservation that is never used as a connection", async () => {
      const reserve = async () =>
        (await ask(`${server.origin}/matchmake/joinOrCreate/lobby`, {}, "{}")).status;
      assert.deepEqual(
        [await reserve(), await reserve(), await reserve(), await reserve(), await reserve()],
        [200, 200, 200, 200, 429],
      );
    });

    it("count requests", async () => {
      for (let asked = 0; asked < 30; asked++) assert.equal((await ask(server.origin)).status, 200);
      assert.match((await ask(server.origin)).body, /at most 30 requests a minute/);
      assert.equal((await ask(`${server.origin}/healthz`)).status, 200);
    });

    it("count the page's small files as an eighth of a request, and its large ones whole", async () => {
      const page = (await ask(server.origin)).body;
      const [styles, script] = [/assets\/[^"]+\.css/, /assets\/index-[^"]+\.js/].map(
        (path) => `${server.origin}/${path.exec(page)?.[0]}`,
      );
      for (let asked = 0; asked < 8 * 27; asked++)
        assert.equal((await fetch(styles, { method: "HEAD" })).status, 200);
      const statuses = [];
      while (statuses.length < 3) statuses.push((await fetch(script, { method: "HEAD" })).status);
      assert.deepEqual(statuses, [200, 200, 429]);
    });

    it("count sockets that say nothing", async () => {
      const sockets = [];
      while (sockets.length < 17)
        await once(
          sockets[sockets.push(connect(Number(new URL(server.origin).port), "127.0.0.1")) - 1],
          "connect",
        );
      assert.match(await text(sockets[16]), /^HTTP\/1.1 429.*At most 16 sockets/s);
      for (const socket of sockets) socket.destroy();
    });
  });

  describe("behind a declared proxy", () => {
    const server = useServer({ limits, trustProxy: ["loopback"], allowOrigins: ["https://friend.test"] });

    it("count by the address that the proxy saw, an IPv6 one by its /64, and in all", async () => {
      const answers = [];
      for (const address of [
        "2001:db8::1",
        "192.0.2.9, 2001:db8::2",
        "2001:db8::3",
        "192.0.2.1",
        "192.0.2.2",
      ]) {
        answers.push(await createFrom(server.origin, address));
      }
      assert.match(
        answers.join("|"),
        /^created\|created\|One address .*\|created\|This server holds at most 3 games/,
      );
    });

    it("let a listed origin in", async () => {
      const { status, headers } = await ask(
        `${server.origin}/matchmake/create/match`,
        { origin: "https://friend.test" },
        "{}",
      );
      assert.deepEqual([status, headers["access-control-allow-origin"]], [200, "https://friend.test"]);
    });
  });
});

describe("the budget of a process", () => {
  const server = useServer({ limits: { maxCost: 2 } });

  it("is shared by all addresses, and advises on settings only where they are the cause", async () => {
    await Promise.all([1, 2].map(() => server.create({ players: 4 })));
    await assert.rejects(server.create(), { why: "serverTimeLimit" });
    await assert.rejects(server.create({ players: 4, speed: 30 }), { why: "serverTimeLimitForCostlyGame" });
    assert.match(await (await fetch(`${server.origin}/metrics`)).text(), /^zmeika_cost 2$/m);
  });
});
