import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

export const MAX_BACKLOG_BYTES = 256 * 1024;

const FINAL_BINARY_FRAME = 0x82;
const LONGEST_SHORT_FRAME = 125;

type Done = (error?: Error | null) => void;

/** So many writes in a turn of the event loop go out at once, so that on a quiet server a turn waits for nothing. */
export const PROMPT_WRITES = 4;

const held: Duplex[] = [];
let writes = 0;
const lasting = new WeakSet<Uint8Array>();

/** A copy that nobody will write to, so that any number of sockets can send it without copies of their own. */
export function forManySockets(message: Uint8Array): Uint8Array {
  const copy = Buffer.from(message);
  lasting.add(copy);
  return copy;
}

function release(): void {
  writes = 0;
  for (const line of held.splice(0)) line.uncork();
}

/**
 * Keeps what else is written until this turn of the event loop ends. A socket's messages then take one system call,
 * and the calls come in one run, which costs far less than the same calls between the rooms' work.
 */
function holdForThisTurn(line: Duplex): void {
  if (++writes === 1) setImmediate(release);
  if (writes <= PROMPT_WRITES || line.writableCorked > 0) return;
  held.push(line);
  line.cork();
}

/** A patch must be copied anyway, and in one piece with its header it is half the work to write. */
function shortFrame(payload: Uint8Array): Buffer {
  const frame = Buffer.allocUnsafe(2 + payload.length);
  frame[0] = FINAL_BINARY_FRAME;
  frame[1] = payload.length;
  frame.set(payload, 2);
  return frame;
}

/**
 * Patches are views of one reused buffer, so a backed-up socket would send the newest several times over.
 * Nothing limits that backlog either. A client that is cut off for it may reconnect, and gets the full state.
 */
export function guardSending(socket: WebSocket, line: Duplex): void {
  const send = socket.send.bind(socket);
  // Colyseus always passes its bytes, its options and a callback, in this order.
  socket.send = ((data: Uint8Array, _options: unknown, done?: Done) => {
    if (line.writableLength > MAX_BACKLOG_BYTES) {
      socket.terminate();
      return;
    }
    holdForThisTurn(line);
    if (data.length <= LONGEST_SHORT_FRAME && socket.readyState === socket.OPEN)
      line.write(shortFrame(data), done);
    else send(lasting.has(data) ? data : Buffer.from(data), done);
  }) as WebSocket["send"];
}
