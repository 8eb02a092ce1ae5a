import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Refusal } from "@zmeika/protocol";
import type { Context } from "./context.ts";
import type { Doorman } from "./guards/doorman.ts";
import { limitMessageRate } from "./guards/message-rate.ts";
import { refuseSocket } from "./guards/refuse-socket.ts";
import { watchForSilence } from "./heartbeat.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { provideWebSocket } from "./workarounds/reconnection.ts";
import { isRoomAddress } from "./workarounds/room-address.ts";
import { sendCopies } from "./workarounds/send-copies.ts";

/** Colyseus's WebSocket transport, behind our own guards and with our own heartbeat. */
export class Transport extends WebSocketTransport {
  readonly #stopWatching = watchForSilence(this.wss);
  readonly #doorman: Doorman;
  readonly #context: Context;

  constructor(server: Server, doorman: Doorman, context: Context) {
    super({ noServer: true, pingInterval: 0, maxPayload: MAX_MESSAGE_BYTES });
    this.#doorman = doorman;
    this.#context = context;
    sendCopies();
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
    await this.#doorman.checkRate(request);
    if (socket.destroyed) return;
    this.#doorman.checkOrigin(request);
    if (!isRoomAddress(request.url)) throw new Refusal("gone", "There is no room at that address.");
    this.#doorman.redeem(new URLSearchParams(request.url?.split("?")[1]).get("sessionId") ?? "");
    this.#doorman.checkConnections(request);
    this.#doorman.countConnection(request);
    this.wss.handleUpgrade(request, socket, head, (webSocket) => {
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
