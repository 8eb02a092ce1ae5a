import type { WebSocket, WebSocketServer } from "ws";

const CHECK_MS = 220;
// Silence is counted in checks, not in time, so that a stall of this process cuts nobody off.
/** Just over a second, so that our own client, which is never quiet for longer, is not pinged. */
const CHECKS_UNTIL_PING = 6;
const CHECKS_UNTIL_SILENT = 9;
/** A browser reads nothing from a new socket while its page is busy starting up. */
const CHECKS_OF_GRACE = 40;
/** Hundreds of pings in one go would hold up every tick that falls due meanwhile. */
const PINGS_AT_ONCE = 8;

/**
 * Cuts off a socket within 2 s of silence. Browsers answer the ping even in a hidden tab,
 * and a client that is talking anyway is not pinged at all. Returns its teardown.
 */
export function watchForSilence(sockets: WebSocketServer): () => void {
  const silentChecks = new Map<WebSocket, number>();
  sockets.on("connection", (socket) => {
    const heard = (): void => void silentChecks.set(socket, 0);
    silentChecks.set(socket, -CHECKS_OF_GRACE);
    socket.on("message", heard).on("pong", heard);
    socket.on("close", () => silentChecks.delete(socket));
  });

  const quiet: WebSocket[] = [];
  const pingInTurn = (): void => {
    for (const socket of quiet.splice(-PINGS_AT_ONCE)) socket.ping();
    if (quiet.length > 0) setImmediate(pingInTurn);
  };

  const timer = setInterval(() => {
    // A busy process may not have got through them, and nobody is cut off without time to answer.
    for (const socket of quiet.splice(0)) socket.ping();
    for (const [socket, before] of silentChecks) {
      const checks = before + 1;
      silentChecks.set(socket, checks);
      if (checks === CHECKS_UNTIL_PING) quiet.push(socket);
      if (checks === CHECKS_UNTIL_SILENT) socket.terminate();
    }
    pingInTurn();
  }, CHECK_MS);
  return () => clearInterval(timer);
}
