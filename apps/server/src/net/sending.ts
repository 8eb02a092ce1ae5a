import type { WebSocket } from "ws";

export const MAX_BACKLOG_BYTES = 256 * 1024;

type Done = (error?: Error) => void;

/**
 * Patches are views of one reused buffer, so a backed-up socket would send the newest several times over.
 * Nothing limits that backlog either. A client that is cut off for it may reconnect, and gets the full state.
 */
export function guardSending(socket: WebSocket): void {
  const send = socket.send.bind(socket);
  // Colyseus always passes its bytes, its options and a callback, in this order.
  socket.send = ((data: Uint8Array, _options: unknown, done?: Done) => {
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
    else send(Buffer.from(data), done);
  }) as WebSocket["send"];
}
