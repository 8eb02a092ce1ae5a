import { WebSocketClient } from "@colyseus/ws-transport";

export const MAX_BACKLOG_BYTES = 256 * 1024;

/**
 * Patches are views of one reused buffer, so a backed-up socket would send the newest several times over.
 * Nothing limits that backlog either. A client that is cut off for it may reconnect, and gets the full state.
 */
export function sendCopies(): void {
  WebSocketClient.prototype.raw = function (this: WebSocketClient, data, _options, done) {
    if (this.ref.bufferedAmount > MAX_BACKLOG_BYTES) this.ref.terminate();
    else this.ref.send(Buffer.from(data), done);
  };
}
