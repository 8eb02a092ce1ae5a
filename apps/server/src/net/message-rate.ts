import { CLOSE_CODES } from "@zmeika/protocol";
import type { WebSocket } from "ws";

/** Sends off a socket that sends too many frames in a second, pings included. */
export function limitMessageRate(socket: WebSocket, most: number, onRefused: () => void): void {
  let windowEnd = 0;
  let count = 0;
  const onFrame = (): void => {
    const now = performance.now();
    if (now >= windowEnd) [windowEnd, count] = [now + 1000, 0];
    if (++count <= most) return;
    // Nothing more is read. If it ignores the close too, the heartbeat cuts it off.
    for (const event of ["message", "ping", "pong"]) socket.removeAllListeners(event);
    socket.close(CLOSE_CODES.flood, `At most ${most} messages a second`);
    onRefused();
  };
  socket.on("message", onFrame).on("ping", onFrame).on("pong", onFrame);
}
