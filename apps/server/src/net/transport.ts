import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Refusal } from "@zmeika/protocol";
import { provideWebSocket } from "../colyseus/reconnection.ts";
import { isRoomAddress } from "../colyseus/room-address.ts";
import type { Context } from "../context.ts";
import { MAX_MESSAGE_BYTES } from "../operations/limits.ts";
import { betweenTicks } from "./between-ticks.ts";
import { watchForSilence } from "./heartbeat.ts";
import type { Guards } from "./http-server.ts";
import { limitMessageRate } from "./receiving.ts";
import { refuseSocket } from "./refuse-socket.ts";
import { guardSending } from "./sending.ts";

/** Colyseus's WebSocket transport, behind our own guards and with our own heartbeat. */
export class Transport extends WebSocketTransport {
  readonly #stopWatching = watchForSilence(this.wss);
  readonly #guards: Guards;
  readonly #context: Context;

  constructor(server: Server, guards: Guards, context: Context) {
    super({ noServer: true, pingInterval: 0, maxPayload: MAX_MESSAGE_BYTES });
    this.#guards = guards;
    this.#context = context;
    provideWebSocket();
    server.on("upgrade", (request, socket, head) => {
      socket.on("error", () => socket.destroy());
      this.#upgrade(request, socket, head).catch((error: unknown) => {
        if (error instanceof Refusal) refuseSocket(socket, context.metrics.refused(error));
        else socket.destroy();
      });
    });
  }

  override shutdown(): void {
    this.#stopWatching();
    super.shutdown();
    for (const socket of this.wss.clients) socket.terminate();
  }

  async #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { limits, metrics } = this.#context;
    await this.#guards.requests.check(request);
    await betweenTicks();
    if (socket.destroyed) return;
    if (!isRoomAddress(request.url)) throw new Refusal("gone", "There is no room at that address.");
    this.#guards.connections.admitWebSocket(request);
    this.wss.handleUpgrade(request, socket, head, (webSocket) => {
      guardSending(webSocket, socket);
      limitMessageRate(webSocket, limits.maxMessagesPerSecond, () => metrics.refused({ reason: "limit" }));
      this.wss.emit("connection", webSocket, request);
      // `ws` has closed it with the reason's code already. Colyseus would log a stack for each such client.
      webSocket.removeAllListeners("error").on("error", (error) =>
        metrics.refused({
          reason: error instanceof RangeError && error.message.includes("payload") ? "limit" : "invalid",
        }),
      );
    });
  }
}
