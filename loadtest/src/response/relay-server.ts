// This baseline server only passes each message on to the other sockets with the same path.
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`The server is ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
const rooms = new Map<string | undefined, WebSocket[]>();
server.on("connection", (sender, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(sender);
  sender.on("message", (message) => {
    for (const socket of room) if (socket !== sender) socket.send(message);
  });
});
