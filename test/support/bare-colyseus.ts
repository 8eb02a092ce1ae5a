// Tries each known trap on Colyseus alone, with none of our guards, and prints as JSON which of them are still there.
// It is a process of its own, because several traps end in an uncaught error.
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { mock } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ClientState, matchMaker, Room, Server } from "@colyseus/core";
import "@colyseus/monitor";
import { schema, StateView, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { until } from "@zmeika/testkit";
import { WebSocket } from "ws";

const Cell = schema({ x: t.uint16() });
const State = schema({ tick: t.uint8(), cells: t.array(Cell), secret: t.string().view() });

class BareRoom extends Room {
  state = new State();
  drops = 0;
  checks = 0;

  onCreate() {
    this.onMessage("fail", () => {
      throw new Error("A planted fault");
    });
  }

  onAuth() {
    return ++this.checks;
  }

  onDrop(client) {
    this.drops++;
    this.allowReconnection(client, 60).catch(() => undefined);
  }
}

const uncaught: string[] = [];
process.on("uncaughtException", (error) => uncaught.push(String(error)));

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("bare", BareRoom);
await server.listen(0, "127.0.0.1");
const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
const sdk = new Client(origin);

async function enter() {
  const client = await sdk.create("bare");
  client.reconnection.enabled = false;
  const room = matchMaker.getLocalRoomById(client.roomId) as BareRoom;
  await new Promise((joined) => client.ping(joined));
  return { client, room };
}

/** Gives true as soon as `act` causes an uncaught error, and false if it finishes without one. */
async function endsProcess(act: () => Promise<unknown>): Promise<boolean> {
  uncaught.length = 0;
  let isDone = false;
  const finish = () => (isDone = true);
  act().then(finish, finish);
  await until(() => isDone || uncaught.length > 0);
  return uncaught.length > 0;
}

async function sendingEndsProcess(type: string): Promise<boolean> {
  const { client } = await enter();
  return endsProcess(
    () =>
      new Promise((done) => {
        client.onLeave(done);
        client.send(type);
        client.ping(done);
      }),
  );
}

/** Drops the connection, and gives the token with which the client may return. */
async function dropped(): Promise<string> {
  const { client, room } = await enter();
  room.clients[0].ref["terminate"]();
  await until(() => room.drops > 0);
  return client.reconnectionToken;
}

const TRAPS = {
  throwingHandler: () => sendingEndsProcess("fail"),

  longMessageType: () => sendingEndsProcess("x".repeat(100)),

  builtInRoomId: async () => matchMaker.getLocalRoomById("constructor") !== undefined,

  badHostHeader: () =>
    endsProcess(() =>
      once(
        request(`${origin}/matchmake/joinById/x`, { method: "POST", headers: { host: "a b" } }).end(),
        "response",
      ),
    ),

  async fastTimer() {
    const { room } = await enter();
    const intervals = mock.method(globalThis, "setInterval");
    room.patchRate = null;
    intervals.mock.restore();
    return intervals.mock.calls.some(({ arguments: [, ms] }) => ms < 100);
  },

  async lingeringRoom() {
    const { room } = await enter();
    await matchMaker.joinById(room.roomId);
    const closed = room.disconnect();
    await until(() => room.clients.length === 0);
    // A reservation lasts 15 s.
    return Promise.race([closed.then(() => false), sleep(500, true)]);
  },

  async unseenReservation() {
    const { room } = await enter();
    await matchMaker.joinById(room.roomId);
    return room.checks === 1 && room.clients.length === 1;
  },

  async reusedPatchBuffer() {
    const { room } = await enter();
    const sent = mock.method(room.clients[0].ref as WebSocket, "send");
    const patch = (tick: number) => {
      room.state.tick = tick;
      room.broadcastPatch();
      return sent.mock.calls.at(-1).arguments[0] as Uint8Array;
    };
    const first = patch(1);
    const copy = Buffer.from(first);
    patch(2);
    return !copy.equals(first);
  },

  async slowClients() {
    const { room } = await enter();
    await until(() => room.clients[0].state === ClientState.JOINED);
    // The constructor sets this field. V8 keeps an object in a slower form once a field is deleted.
    return !("_enqueuedMessages" in room.clients[0]);
  },

  async corruptLargeState() {
    const { room } = await enter();
    for (let x = 0; x < 10_000; x++) room.state.cells.push(new Cell().assign({ x }));
    // A client with a view must get all the shared bytes, and then its own.
    const [client] = room.clients;
    client.view = new StateView();
    const shared = Buffer.from(room["_serializer"].getFullState());
    const viewed = Buffer.from(room["_serializer"].getFullState(client));
    return !viewed.subarray(0, shared.length).equals(shared);
  },

  async monitorShowsSecrets() {
    const { room } = await enter();
    room.state.secret = "for one client";
    return JSON.stringify(await room["getInspectData"]()).includes("for one client");
  },

  async monitorOnlyDrops() {
    const { client, room } = await enter();
    await room["_forceClientDisconnect"](client.sessionId);
    await until(() => room.clients.length === 0);
    return room.drops > 0;
  },

  async kickIsDrop() {
    const { client, room } = await enter();
    room.kickClient(client.sessionId, 4100);
    await until(() => room.clients.length === 0);
    return room.drops > 0;
  },

  async needsGlobalWebSocket() {
    const token = await dropped();
    Reflect.deleteProperty(globalThis, "WebSocket");
    return sdk.reconnect(token).then(
      () => false,
      () => true,
    );
  },

  async newTokenOnReturn() {
    Object.assign(globalThis, { WebSocket });
    const token = await dropped();
    return (await sdk.reconnect(token)).reconnectionToken !== token;
  },
};

export type Trap = keyof typeof TRAPS;

const found: Record<string, boolean | string> = {};
for (const [name, isThere] of Object.entries(TRAPS)) found[name] = await isThere().catch(String);
console.log(`Traps: ${JSON.stringify(found)}`);
process.exit();
