import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Refusal, refusalFor } from "@zmeika/protocol";
import { provideWebSocket } from "../colyseus/reconnections.ts";
import { roomIdIn } from "../colyseus/room-address.ts";
import { Hook } from "../operations/hook.ts";
import { type Limits, MAX_MESSAGE_BYTES } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import { betweenTicks } from "./between-ticks.ts";
import { refuseSocket } from "./errors.ts";
import { watchForSilence } from "./heartbeat.ts";
import type { Guards } from "./http-server.ts";
import { limitMessageRate } from "./receiving.ts";
import { guardSending } from "./sending.ts";

/** Adds our own guards and heartbeat to Colyseus's WebSocket transport. */
export class Transport extends WebSocketTransport {
  /** This is called before a socket reconnects to a room. A listener may throw a `Refusal`. */
  readonly returning = new Hook<[roomId: string]>();
  readonly #stopWatching = watchForSilence(this.wss);
  readonly #guards: Guards;
  readonly #limits: Limits;
  readonly #metrics: Metrics;

  constructor(server: Server, guards: Guards, limits: Limits, metrics: Metrics) {
    super({ noServer: true, pingInterval: 0, maxPayload: MAX_MESSAGE_BYTES });
    this.#guards = guards;
    this.#limits = limits;
    this.#metrics = metrics;
    provideWebSocket();
    server.on("upgrade", (request, socket, head) => {
      socket.on("error", () => socket.destroy());
      this.#upgrade(request, socket, head).catch((error: unknown) => {
        if (error instanceof Refusal) refuseSocket(socket, metrics.refused(error));
        else socket.destroy();
      });
    });
  }

  /** Resolves when the clients have answered the close frames. A socket that is cut sooner can lose its close code. */
  async closed(): Promise<void> {
    const closing = [...this.wss.clients].filter((socket) => socket.readyState === socket.CLOSING);
    await Promise.allSettled(closing.map((socket) => once(socket, "close")));
  }

  override shutdown(): void {
    this.#stopWatching();
    super.shutdown();
    for (const socket of this.wss.clients) socket.terminate();
  }

  async #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const metrics = this.#metrics;
    await this.#guards.checkRequest(request);
    await betweenTicks(this.#guards.addresses.of(request));
    const roomId = roomIdIn(request.url);
    if (roomId === undefined) throw refusalFor("noRoomAtAddress");
    if (request.url?.includes("reconnectionToken=")) await this.returning.call(roomId);
    if (socket.destroyed) return;
    this.#guards.connections.admitWebSocket(request);
    this.wss.handleUpgrade(request, socket, head, (webSocket) => {
      guardSending(webSocket, socket);
      limitMessageRate(webSocket, this.#limits.maxMessagesPerSecond, () =>
        metrics.refused({ reason: "limit" }),
      );
      this.wss.emit("connection", webSocket, request);
      // `ws` has already closed the socket with the right code. Colyseus would log a stack for each such client.
      webSocket.removeAllListeners("error").on("error", (error) =>
        metrics.refused({
          reason: error instanceof RangeError && error.message.includes("payload") ? "limit" : "invalid",
        }),
      );
    });
  }
}
