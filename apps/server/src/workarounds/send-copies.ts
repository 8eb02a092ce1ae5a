import type { Socket } from "node:net";
import { WebSocketClient } from "@colyseus/ws-transport";

export const MAX_BACKLOG_BYTES = 256 * 1024;

const WHOLE_BINARY_FRAME = 0x82;
/** Up to this length, a WebSocket frame's header is two bytes. */
const SHORT_FRAME_BYTES = 125;

/**
 * Patches are views of one reused buffer, so a backed-up socket would send the newest several times over.
 * Nothing limits that backlog either. A client that is cut off for it may reconnect, and gets the full state.
 */
export function sendCopies(): void {
  WebSocketClient.prototype.raw = function (this: WebSocketClient, data, _options, done) {
    if (this.ref.bufferedAmount > MAX_BACKLOG_BYTES) this.ref.terminate();
    else if (data.length > SHORT_FRAME_BYTES || this.ref.readyState !== this.ref.OPEN)
      this.ref.send(Buffer.from(data), done);
    else
      (this.ref as unknown as { _socket: Socket })._socket.write(
        shortFrame(data),
        done as (error?: Error | null) => void,
      );
  };
}

/**
 * Nearly every message is short, and its copy may as well be the whole frame: one plain write costs less
 * than the two corked ones of `ws`. It keeps its place in line, since without compression `ws` queues nothing.
 */
function shortFrame(data: Uint8Array): Buffer {
  const frame = Buffer.allocUnsafe(2 + data.length);
  frame[0] = WHOLE_BINARY_FRAME;
  frame[1] = data.length;
  frame.set(data, 2);
  return frame;
}
