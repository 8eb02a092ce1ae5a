import assert from "node:assert/strict";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { WebSocketClient } from "@colyseus/ws-transport";
import { until } from "@zmeika/testkit";
import { WebSocket, WebSocketServer } from "ws";
import { bytesSentOn } from "../../apps/server/src/platform/colyseus/direct-writer.ts";
import {
  forManySockets,
  guardSending,
  MAX_BACKLOG_BYTES,
  PROMPT_WRITES,
} from "../../apps/server/src/platform/net/sending.ts";

interface Connection {
  readonly client: WebSocketClient;
  readonly stream: Socket;
  readonly peer: WebSocket;
  readonly received: Buffer[];
}

describe("sending on a socket", () => {
  let server: WebSocketServer;

  beforeEach(async () => {
    server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
  });

  afterEach(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });

  async function connect(): Promise<Connection> {
    const peer = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
    const [accepted] = await Promise.all([once(server, "connection"), once(peer, "open")]);
    const [socket, { socket: stream }] = accepted as [WebSocket, IncomingMessage];
    guardSending(socket, stream);
    const received: Buffer[] = [];
    peer.on("message", (message: Buffer) => received.push(message));
    return { client: new WebSocketClient("id", socket), stream, peer, received };
  }

  it("delivers copies of messages of every size, in order, and counts their bytes", async () => {
    const { client, stream, received } = await connect();
    const before = bytesSentOn(stream);
    const sizes = [0, 1, 125, 126, 0xffff, 0x10000, 2, 3];
    const reused = new Uint8Array(0x10000);
    for (const [index, size] of sizes.entries()) client.raw(reused.fill(index).subarray(0, size));
    client.raw(forManySockets(Buffer.alloc(200, 9)));
    await until(() => received.length === sizes.length + 1);
    const sent = [...sizes.map((size, index) => Buffer.alloc(size, index)), Buffer.alloc(200, 9)];
    assert.deepEqual(received, sent);
    const headers = 5 * 2 + 3 * 4 + 10;
    assert.equal(bytesSentOn(stream) - before, Buffer.concat(sent).length + headers);
  });

  it("leaves Node's stream out while the system takes everything", async () => {
    const { client, stream, received } = await connect();
    const before = stream.bytesWritten;
    client.raw(new Uint8Array(3));
    await until(() => received.length === 1);
    assert.equal(stream.bytesWritten - before, process.platform === "win32" ? 5 : 0);
  });

  it("sends held messages before a close, and nothing after it", async () => {
    const { client, peer, received } = await connect();
    const numbers = Array.from({ length: PROMPT_WRITES + 3 }, (_, index) => index);
    for (const number of numbers) client.raw(Uint8Array.of(number));
    client.leave(4321);
    client.raw(Uint8Array.of(99));
    const [code] = await once(peer, "close");
    assert.equal(code, 4321);
    assert.deepEqual([...Buffer.concat(received)], numbers);
  });

  it("keeps the order when the system's buffer fills and empties again", async () => {
    const { client, stream, peer, received } = await connect();
    let count = 0;
    const send = (): void => client.raw(Buffer.alloc(50_000, count++));
    peer.pause();
    while (stream.writableLength === 0) send();
    send();
    peer.resume();
    await until(() => received.length > 0);
    send();
    await until(() => received.length === count);
    send();
    await until(() => received.length === count);
    assert.ok(received.every((message, index) => message.equals(Buffer.alloc(50_000, index))));
  });

  it("cuts off a socket that is far behind", async () => {
    const { client, stream, peer } = await connect();
    peer.pause();
    while (stream.writableLength <= MAX_BACKLOG_BYTES) client.raw(new Uint8Array(50_000));
    assert.equal(stream.destroyed, false);
    client.raw(new Uint8Array(1));
    assert.equal(stream.destroyed, true);
    peer.terminate();
  });

  it("writes nothing more to a destroyed socket, whose descriptor another socket may have", async () => {
    const { client, stream, received } = await connect();
    client.raw(Uint8Array.of(1));
    await until(() => received.length === 1);
    const sent = bytesSentOn(stream);
    stream.destroy();
    const later = [await connect(), await connect()];
    client.raw(Uint8Array.of(2));
    for (const other of later) other.client.raw(Uint8Array.of(3));
    await until(() => later.every((other) => other.received.length > 0));
    assert.deepEqual([...Buffer.concat(later.flatMap((other) => other.received))], [3, 3]);
    assert.equal(bytesSentOn(stream), sent);
  });

  it("writes a busy turn's messages as one, also to a stream without a descriptor", async () => {
    const writes: Buffer[] = [];
    const stream = new Writable({
      write(chunk: Buffer, _encoding, done) {
        writes.push(chunk);
        done();
      },
    });
    const socket = { OPEN: 1, readyState: 1, send: () => assert.fail("The frames are already made.") };
    guardSending(socket as never, stream as never);
    const client = new WebSocketClient("id", socket as never);
    await nextTurn();
    for (let write = 0; write < PROMPT_WRITES; write++) client.raw(new Uint8Array(1));
    assert.equal(writes.splice(0).length, PROMPT_WRITES);
    client.raw(Uint8Array.of(7));
    client.raw(Uint8Array.of(8, 9));
    await nextTurn();
    assert.deepEqual(writes, [Buffer.from([0x82, 1, 7, 0x82, 2, 8, 9])]);
  });
});
