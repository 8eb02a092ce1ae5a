import type { WebSocket, WebSocketServer } from "ws";

const CHECK_MS = 220;
// Silence is counted in checks, not in time, so that a stall of this process cuts nobody off.
/** This is just over a second. Our own client is never quiet for that long, so it is not pinged. */
const CHECKS_UNTIL_PING = 6;
const CHECKS_UNTIL_SILENT = 9;
/** A browser reads nothing from a new socket while its page is busy starting up. */
const CHECKS_OF_GRACE = 40;
/** Hundreds of pings in one go would hold up every tick that falls due meanwhile. */
const PINGS_AT_ONCE = 8;

/**
 * Cuts off a socket within 2 s of silence. Browsers answer a ping even in a hidden tab, and a client that keeps
 * sending is not pinged at all. Returns a function that stops the watch.
 */
export function watchForSilence(sockets: WebSocketServer): () => void {
  const watches = new Set<{ readonly socket: WebSocket; silentChecks: number }>();
  sockets.on("connection", (socket) => {
    const watch = { socket, silentChecks: -CHECKS_OF_GRACE };
    const heard = (): void => void (watch.silentChecks = 0);
    watches.add(watch);
    socket.on("message", heard).on("pong", heard);
    socket.on("close", () => watches.delete(watch));
  });

  const quiet: WebSocket[] = [];
  const pingInTurn = (): void => {
    for (const socket of quiet.splice(-PINGS_AT_ONCE)) socket.ping();
    if (quiet.length > 0) setImmediate(pingInTurn);
  };

  const timer = setInterval(() => {
    // A busy process may not have sent all the last check's pings, and each client must get time to answer.
    for (const socket of quiet.splice(0)) socket.ping();
    for (const watch of watches) {
      const checks = ++watch.silentChecks;
      if (checks === CHECKS_UNTIL_PING) quiet.push(watch.socket);
      if (checks === CHECKS_UNTIL_SILENT) watch.socket.terminate();
    }
    pingInTurn();
  }, CHECK_MS);
  return () => clearInterval(timer);
}
