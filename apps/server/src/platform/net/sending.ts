import type { Duplex } from "node:stream";
import type { Client } from "@colyseus/core";
import type { WebSocket } from "ws";
import { DirectWriter } from "../colyseus/direct-writer.ts";

export const MAX_BACKLOG_BYTES = 256 * 1024;
/** This many writes in a turn of the event loop go out at once, so that a quiet server adds no delay. */
export const PROMPT_WRITES = 4;
/** Beyond this size, joining two frames costs more than a system call. */
const MOST_JOINED_BYTES = 8 * 1024;

const FINAL_BINARY_FRAME = 0x82;
// A frame's second byte holds a small length itself. These two values say that the length follows.
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

function framed(message: Uint8Array): Buffer {
  const { length } = message;
  const headerLength = length < LENGTH_IN_2_BYTES ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerLength + length);
  frame[0] = FINAL_BINARY_FRAME;
  frame[1] = headerLength === 2 ? length : headerLength === 4 ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES;
  if (headerLength === 4) frame.writeUInt16BE(length, 2);
  if (headerLength === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(message, headerLength);
  return frame;
}

const sharedFrames = new WeakMap<Uint8Array, Buffer>();

/** Returns a copy that is never changed, so that any number of sockets can send it without copying it again. */
export function forManySockets(message: Uint8Array): Uint8Array {
  const frame = framed(message);
  const copy = frame.subarray(frame.length - message.length);
  sharedFrames.set(copy, frame);
  return copy;
}

/** Colyseus hands the same view to each client of a room, and makes a new view for the next message. */
let last: { readonly message: Uint8Array; readonly frame: Buffer } | undefined;

/** The frame is a copy. Patches are views of one reused buffer, so a slow socket would otherwise send a later patch. */
function frameOf(message: Uint8Array): Buffer {
  if (last?.message !== message) last = { message, frame: sharedFrames.get(message) ?? framed(message) };
  return last.frame;
}

const holding: Outlet[] = [];
let writes = 0;

function release(): void {
  writes = 0;
  for (const outlet of holding.splice(0)) outlet.flush();
}

/** Sends the messages of one WebSocket. */
class Outlet extends DirectWriter {
  #held: Buffer | undefined;
  readonly #socket: WebSocket;

  constructor(socket: WebSocket, stream: Duplex) {
    super(stream);
    this.#socket = socket;
  }

  /**
   * In a busy turn of the event loop, the message is held back until the turn ends. All the messages of a socket then
   * take one system call. The calls also run together, which costs far less than making them between the rooms' work.
   */
  send(message: Uint8Array): void {
    // `ws` uses the stream whenever it begins to close, so a clear socket is open.
    if (!this.isClear && !this.#takesMore()) return;
    const frame = frameOf(message);
    const held = this.#held;
    if (held && held.length + frame.length <= MOST_JOINED_BYTES) {
      this.#held = Buffer.concat([held, frame]);
      return;
    }
    this.flush();
    if (++writes === 1) setImmediate(release);
    if (writes <= PROMPT_WRITES) this.write(frame);
    else {
      this.#held = frame;
      holding.push(this);
    }
  }

  flush(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held) this.write(held);
  }

  /** A client that is cut off for its backlog may reconnect, and gets the full state. */
  #takesMore(): boolean {
    const socket = this.#socket;
    if (this.stream.writableLength > MAX_BACKLOG_BYTES) socket.terminate();
    return socket.readyState === socket.OPEN;
  }
}

const outlets = new WeakMap<object, Outlet>();

export function outletOf({ ref }: Client): Outlet | undefined {
  return outlets.get(ref);
}

/** Makes the socket copy each message, limit its backlog, and write the messages of a busy turn together. */
export function guardSending(socket: WebSocket, stream: Duplex): void {
  const outlet = new Outlet(socket, stream);
  outlets.set(socket, outlet);
  const send = socket.send.bind(socket);
  // Colyseus always passes its bytes, its options and a callback, in this order. Only an error message has a callback.
  socket.send = ((message: Uint8Array, _options: unknown, done?: (error?: Error) => void) => {
    if (done) send(Buffer.from(message), done);
    else outlet.send(message);
  }) as WebSocket["send"];
}
