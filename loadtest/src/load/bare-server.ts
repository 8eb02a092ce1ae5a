// This baseline server sends a match's traffic but runs no game. A socket's path is /ROOM/BYTES_PER_MESSAGE.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const TICK_MS = 125;

const http = createServer((_request, response) => {
  const { user, system } = process.cpuUsage();
  response.end(`process_cpu_seconds_total ${(user + system) / 1e6}\n`);
});
const rooms = new Map<string, WebSocket[]>();

new WebSocketServer({ server: http }).on("connection", (sender, request) => {
  const url = request.url ?? "";
  const filler = Buffer.alloc(Number(url.split("/")[2]));
  const room = rooms.get(url) ?? [];
  const broadcast = (): void => {
    for (const socket of room) socket.send(filler);
  };
  if (room.push(sender) === 1) setInterval(broadcast, TICK_MS);
  rooms.set(url, room);
  // A turn goes to the whole room. A request for the time is shorter, and only its sender gets an answer.
  sender.on("message", (message: Buffer) => (message.length > 10 ? broadcast() : sender.send(filler)));
});
http.listen(0, "127.0.0.1", () =>
  console.log(`The server is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}`),
);
