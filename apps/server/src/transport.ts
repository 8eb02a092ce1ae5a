import type { Server } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { isRoomAddress } from "./workarounds/room-address.ts";
import { sendCopies } from "./workarounds/send-copies.ts";

// A silent peer is cut off after 1.35 to 1.8 s. Browsers answer these pings even in a hidden tab.
const PING_INTERVAL_MS = 450;
const UNANSWERED_PINGS = 3;

export function attachTransport(server: Server): WebSocketTransport {
  sendCopies();
  const transport = new WebSocketTransport({
    noServer: true,
    pingInterval: PING_INTERVAL_MS,
    pingMaxRetries: UNANSWERED_PINGS,
  });
  return transport.attachToServer(server, {
    filter: (request) => {
      if (isRoomAddress(request.url)) return true;
      request.socket.destroy();
      return false;
    },
  });
}
