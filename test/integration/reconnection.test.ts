import assert from "node:assert/strict";
import { once } from "node:events";
import { GameServer } from "@zmeika/client";
import { type DelayingProxy, startProxy, until } from "@zmeika/testkit";
import { WebSocket } from "ws";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";

describe("a lost connection over real sockets", () => {
  let proxy: DelayingProxy;
  const server = useServer();
  afterEach(() => proxy.close());

  /** Ann plays through a proxy that the test can break. */
  async function start() {
    proxy = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
    const ann = await server.keep(new GameServer(proxy.origin).create("match", { name: "Ann", width: 100 }));
    const bob = await server.join(ann.id, { name: "Bob" });
    server.clock.advance(COUNTDOWN_MS);
    await until(() => ann.game.phase === "running");
    return { ann, bob, annsSnake: () => server.gameIn(ann.id).match.snakes[0] };
  }

  it("resumes the same seat after a dropped socket", async () => {
    const { ann, annsSnake } = await start();
    const states: string[] = [];
    ann.on("connection", (connection) => states.push(connection));
    proxy.cut();
    await until(() => states.length === 2);
    assert.deepEqual([states, ann.seat, annsSnake().away], [["reconnecting", "connected"], 0, false]);
    await server.turn(ann, "down");
  });

  it("notices a silent link at both ends, shows the player as away, and replays no turn", async () => {
    const { ann, bob, annsSnake } = await start();
    proxy.setSilent(true);
    ann.turn("down");
    await until(() => ann.connection === "reconnecting" && bob.game.match.snakes[0].away);
    assert.equal(ann.turn("up"), false);
    const { body } = annsSnake();
    server.clock.advance(5000);
    proxy.setSilent(false);
    await until(() => ann.connection === "connected" && !bob.game.match.snakes[0].away);
    assert.equal(ann.frame().snakes[0].facing, "right");
    server.clock.advance(1000);
    assert.deepEqual(annsSnake().body, body);
    server.clock.advance(TICK_MS);
    assert.deepEqual(annsSnake().body[0], { x: body[0].x + 1, y: body[0].y });
  });

  it("gives the seat to a new page with its ticket, and tells the old one", async () => {
    const { ann } = await start();
    await server.turn(ann, "down");
    const reloaded = await server.keep(server.client.resume(ann.ticket));
    await until(() => ann.connection === "replaced");
    assert.equal(reloaded.seat, 0);
    await server.turn(reloaded, "up");
  });

  it("keeps the seat when the link fails again in the middle of a return", async () => {
    const { ann, annsSnake } = await start();
    const [roomId, reconnectionToken] = ann.ticket.split(":");
    const answer = await fetch(`${server.origin}/matchmake/reconnect/${roomId}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ reconnectionToken }),
    });
    const { processId, sessionId } = await answer.json();
    const socket = new WebSocket(
      `${server.origin}/${processId}/${roomId}?${new URLSearchParams({ sessionId, reconnectionToken })}`,
    );
    await once(socket, "message");
    socket.terminate();
    await until(() => annsSnake().away);
    assert.equal((await server.keep(server.client.resume(ann.ticket))).seat, 0);
  });

  it("loses the match after 20 s away, and shows that on the return", async () => {
    const { ann, bob, annsSnake } = await start();
    proxy.setSilent(true);
    await until(() => annsSnake().away);
    server.clock.advance(20_000 + TICK_MS);
    assert.equal((await until(() => bob.game.result)).reason, "last-standing");
    proxy.setSilent(false);
    await until(() => ann.game.match.snakes[0].left);
  });

  it("says so when the game has gone meanwhile", async () => {
    const { ann, annsSnake } = await start();
    proxy.setSilent(true);
    await until(() => annsSnake().away);
    await server.room(ann.id).disconnect();
    proxy.setSilent(false);
    await until(() => ann.connection === "gone");
  });

  it("asks again for a rematch that was lost with the link", async () => {
    const { ann, bob } = await start();
    await bob.leave();
    await until(() => ann.game.result);
    proxy.setSilent(true);
    ann.rematch();
    proxy.setSilent(false);
    proxy.cut();
    await until(() => ann.game.round === 2 && ann.seat === 0);
  });

  it("tells the server of a player who leaves while reconnecting", async () => {
    const { ann, bob } = await start();
    proxy.setSilent(true);
    await until(() => ann.connection === "reconnecting");
    proxy.setSilent(false);
    await ann.leave();
    await until(() => bob.game.result, "the result", 10_000);
  });

  it("sends nobody to a waiting game whose player is away", async () => {
    proxy = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
    const ann = await server.keep(new GameServer(proxy.origin).create("match"));
    proxy.setSilent(true);
    await until(() => server.gameIn(ann.id).match.snakes[0].away);
    assert.notEqual((await server.keep(server.client.joinOrCreate("match"))).id, ann.id);
    proxy.setSilent(false);
  });

  it("is noticed by the lobby too, which comes back with the list as it is now", async () => {
    proxy = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
    const seen: (number | string)[] = [];
    const stop = new GameServer(proxy.origin).followLobby((view) =>
      seen.push(view.status === "connected" ? view.games.length : view.status),
    );
    try {
      await until(() => seen.includes(0));
      proxy.setSilent(true);
      await server.create();
      await until(() => seen.includes("unreachable"));
      proxy.setSilent(false);
      await until(() => seen.at(-1) === 1);
    } finally {
      stop();
    }
  });

  it("refuses a ticket that is not the seat's", async () => {
    const { ann } = await start();
    assert.equal(await server.client.resume(`${ann.id}:guess`), null);
  });
});
