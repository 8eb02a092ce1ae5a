import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

export const MAX_BACKLOG_BYTES = 256 * 1024;

const FINAL_BINARY_FRAME = 0x82;
const LONGEST_SHORT_FRAME = 125;

type Done = (error?: Error | null) => void;

/** This many writes in a turn of the event loop go out at once, so that a quiet server adds no delay. */
export const PROMPT_WRITES = 4;

const corked: Duplex[] = [];
let writes = 0;
const sharedCopies = new WeakSet<Uint8Array>();

/** Returns a copy that is never changed, so that any number of sockets can send it without copying it again. */
export function forManySockets(message: Uint8Array): Uint8Array {
  const copy = Buffer.from(message);
  sharedCopies.add(copy);
  return copy;
}

function release(): void {
  writes = 0;
  for (const stream of corked.splice(0)) stream.uncork();
}

/**
 * Holds back further writes until this turn of the event loop ends. All the messages of a socket then take one
 * system call. The calls also run together, which costs far less than making them between the rooms' work.
 */
function holdForThisTurn(stream: Duplex): void {
  if (++writes === 1) setImmediate(release);
  if (writes <= PROMPT_WRITES || stream.writableCorked > 0) return;
  corked.push(stream);
  stream.cork();
}

/** Colyseus hands the same view to each client of a room, and makes a new view for the next message. */
let last: { readonly payload: Uint8Array; readonly frame: Buffer } | undefined;

/** A patch must be copied anyway. Copying it behind its header makes one write instead of two. */
function shortFrame(payload: Uint8Array): Buffer {
  if (last?.payload === payload) return last.frame;
  const frame = Buffer.allocUnsafe(2 + payload.length);
  frame[0] = FINAL_BINARY_FRAME;
  frame[1] = payload.length;
  frame.set(payload, 2);
  last = { payload, frame };
  return frame;
}

/**
 * Copies each patch and limits a socket's backlog. Patches are views of one reused buffer, so a slow socket would
 * otherwise send the newest patch several times. A client that is cut off may reconnect, and gets the full state.
 */
export function guardSending(socket: WebSocket, stream: Duplex): void {
  const send = socket.send.bind(socket);
  // Colyseus always passes its bytes, its options and a callback, in this order.
  socket.send = ((data: Uint8Array, _options: unknown, done?: Done) => {
    if (stream.writableLength > MAX_BACKLOG_BYTES) {
      socket.terminate();
      return;
    }
    holdForThisTurn(stream);
    if (data.length <= LONGEST_SHORT_FRAME && socket.readyState === socket.OPEN)
      stream.write(shortFrame(data), done);
    else send(sharedCopies.has(data) ? data : Buffer.from(data), done);
  }) as WebSocket["send"];
}
