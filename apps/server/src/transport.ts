import type { Server } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { watchForSilence } from "./heartbeat.ts";
import { provideWebSocket } from "./workarounds/reconnection.ts";
import { isRoomAddress } from "./workarounds/room-address.ts";
import { sendCopies } from "./workarounds/send-copies.ts";

/** Colyseus's WebSocket transport, with our own guards and heartbeat. */
export class Transport extends WebSocketTransport {
  readonly #stopWatching = watchForSilence(this.wss);

  constructor(server: Server) {
    super({ noServer: true, pingInterval: 0 });
    sendCopies();
    provideWebSocket();
    this.attachToServer(server, {
      filter: (request) => {
        if (isRoomAddress(request.url)) return true;
        request.socket.destroy();
        return false;
      },
    });
  }

  override shutdown(): void {
    this.#stopWatching();
    super.shutdown();
    for (const socket of this.wss.clients) socket.terminate();
  }
}
