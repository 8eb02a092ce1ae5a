import { mock } from "node:test";
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { Encoder } from "@colyseus/schema";
import { Protocol, type Room } from "@colyseus/sdk";
import { CLOSE_CODES, type MatchState, readState, writeState } from "@zmeika/protocol";
import { until } from "@zmeika/testkit";
import { WebSocket } from "ws";
import { betweenTicks } from "../../apps/server/src/platform/net/between-ticks.ts";
import { TICK_MS, useServer } from "../support/test-server.ts";

// `bare-colyseus.test.ts` shows which of these guards are still needed.
// The server runs in this process, so whatever would end it fails the test as an uncaught error.
describe("the guards round the traps in Colyseus", () => {
  const server = useServer();

  for (const name of ["match", "lobby"]) {
    it(`answer a long unknown message type in the ${name}`, async () => {
      const room = await server.sdk.joinOrCreate(name);
      const refused = new Promise((resolve) =>
        room.onMessage("*", (type, notice) => type === "refused" && resolve(notice)),
      );
      room.send("x".repeat(100));
      assert.deepEqual(await refused, {
        reason: "invalid",
        why: "unknownMessage",
        params: {},
        message: "This room takes no message of that type.",
        request: "x".repeat(100),
      });
    });

    it(`send off the one client whose frame makes the ${name} throw outside a handler`, async () => {
      const room = await server.sdk.joinOrCreate(name);
      room.onMessage("*", () => undefined);
      const closed = new Promise((resolve) => room.onLeave(resolve));
      server.room(room.roomId)["onMessageEvents"].emit = () => assert.fail("planted fault");
      room.send("anything");
      assert.equal(await closed, CLOSE_CODES.badFrame);
    });
  }

  it("answer a malformed turn, and keep the player", async () => {
    const room = await server.sdk.create("match");
    const refused = new Promise<{ message: string }>((resolve) => room.onMessage("refused", resolve));
    room.send("turn", { direction: "north" });
    assert.match((await refused).message, /up, down, left or right/);
    assert.equal(server.gameIn(room.roomId).players.length, 1);
  });

  it("ignore a client's lobby filter", async () => {
    const filter = { name: "match", metadata: { a: { b: 1 } } };
    const lobby = await server.sdk.joinOrCreate("lobby", { filter });
    const types: unknown[] = [];
    lobby.onMessage("*", (type) => types.push(type));
    lobby.send("filter", filter);
    await until(() => types.filter((type) => type === "rooms").length === 2);
    await server.create();
    await until(() => types.includes("+"));
  });

  for (const headers of [{ host: "a b" }, { "x-forwarded-proto": "https, http" }]) {
    it(`answer a matchmaking request with ${JSON.stringify(headers)}`, async () => {
      const [response] = await once(
        request(`${server.origin}/matchmake/joinById/x`, { method: "POST", headers }).end(),
        "response",
      );
      assert.equal(response.resume().statusCode, 404);
    });
  }

  it("refuse a socket for a room named after a built-in property", async () => {
    const socket = new WebSocket(`${server.origin}/process/constructor?sessionId=x`);
    const [error] = await once(socket, "error");
    assert.match(error.message, /404/);
  });

  it("free the seat of a client that drops before acknowledging its join", async () => {
    const { id } = await server.create({ players: 3 });
    const answer = await fetch(`${server.origin}/matchmake/joinById/${id}`, { method: "POST" });
    const { processId, sessionId } = await answer.json();
    const socket = new WebSocket(`${server.origin}/${processId}/${id}?sessionId=${sessionId}`);
    await once(socket, "message");
    assert.equal(server.gameIn(id).players.length, 2);
    socket.terminate();
    await until(() => server.gameIn(id).players.length === 1);
  });

  it("dispose of a closed room at once, though a reservation is unused", async () => {
    const { id } = await server.create();
    await fetch(`${server.origin}/matchmake/joinById/${id}`, { method: "POST" });
    void server.room(id).disconnect();
    await betweenTicks();
    await betweenTicks();
    assert.equal(server.room(id), undefined);
  });

  it("close a room whose tick throws, and no other", async () => {
    const [healthy] = await server.start(["Ann"], { width: 100 });
    server.placer = { apple: () => null, snake: () => assert.fail("planted fault") };
    const [doomed] = await server.start(["Bob"]);
    server.clock.advance(20 * TICK_MS);
    await until(() => doomed.connection === "fault");
    await until(() => healthy.game.match.tick === 45);
    assert.equal(healthy.connection, "connected");
  });

  it("send ticks only to the clients that have joined, while others come and go", async () => {
    const [player] = await server.start(["Ann"], { width: 100 });
    const watch = async (): Promise<Room<unknown, MatchState>> => {
      const room = await server.sdk.joinById<MatchState>(player.id, { watch: true });
      await until(() => room.state?.tick);
      return room;
    };
    const tickFor = async (room: Room<unknown, MatchState>): Promise<void> => {
      server.clock.advance(TICK_MS);
      const { tick } = server.gameIn(player.id).match;
      await until(() => room.state.tick === tick && player.game.match.tick === tick);
    };
    const first = await watch();
    await tickFor(first);

    const answer = await fetch(`${server.origin}/matchmake/joinById/${player.id}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ watch: true }),
    });
    const { processId, sessionId } = await answer.json();
    const joining = new WebSocket(`${server.origin}/${processId}/${player.id}?sessionId=${sessionId}`);
    const codes: number[] = [];
    joining.on("message", (frame: Buffer) => codes.push(frame[0]));
    await once(joining, "message");
    const second = await watch();
    await tickFor(second);
    await first.leave();
    await tickFor(second);
    joining.close();
    await once(joining, "close");
    assert.deepEqual(codes, [Protocol.JOIN_ROOM]);
  });

  it("fit the largest state into the encoder's buffer", async () => {
    const { id } = await server.create({ width: 100, height: 100 });
    // Strips two rows high, zigzagged so that nearly every cell is a bend.
    const body = Array.from({ length: 9900 }, (_, i) => {
      const strip = Math.floor(i / 198);
      const along = i % 198;
      const column = Math.floor(along / 2);
      return { x: strip % 2 ? 98 - column : column, y: strip * 2 + ((along + column) % 2) };
    });
    const game = server.gameIn(id);
    const match = { ...game.match, snakes: [{ ...game.match.snakes[0], body, heading: "up" as const }] };
    const room = server.room(id);
    // A join would publish the authority's own game over the planted one.
    room.onJoin = () => undefined;
    writeState(room.state, { ...game, match });
    room.broadcastPatch();
    const joiner = await server.sdk.joinById(id, { watch: true });
    await until(() => joiner.state?.seats?.size);
    assert.deepEqual(readState(joiner.state).match.snakes[0].body, body);
    assert.ok(room.getInspectorView().stateSize > Encoder.BUFFER_SIZE);
  });

  it("leave a room no timer that runs every few milliseconds", async () => {
    const intervals = mock.method(globalThis, "setInterval");
    try {
      await Promise.all(["match", "world", "lobby"].map((name) => server.sdk.joinOrCreate(name)));
      const running = intervals.mock.calls.filter(({ result }) => !result?.["_destroyed"]);
      assert.deepEqual(
        running.map(({ arguments: [, ms] }) => ms),
        Array(3).fill(3_600_000),
      );
    } finally {
      intervals.mock.restore();
    }
  });
});
