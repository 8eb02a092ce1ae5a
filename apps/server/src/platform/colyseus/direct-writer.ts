import { writeSync } from "node:fs";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";

const NO_DESCRIPTOR = -1;

interface NodeSocket {
  /** On Windows, `fd` is -1. */
  readonly _handle?: { readonly fd?: number } | null;
  readonly encrypted?: boolean;
}

const writers = new WeakMap<Duplex, DirectWriter>();

/** Use this instead of `bytesWritten`, which leaves out the direct writes. */
export function bytesSentOn(socket: Socket): number {
  return socket.bytesWritten + (writers.get(socket)?.directBytes ?? 0);
}

/**
 * Writes straight to a socket's file descriptor, because for a small message Node's stream costs nearly as much as
 * the system call. The stream still takes whatever the system does not accept at once, and everything on Windows.
 */
export abstract class DirectWriter {
  /** This is the descriptor while the stream is known to be open and empty. Otherwise the stream must be asked. */
  #descriptor = NO_DESCRIPTOR;
  directBytes = 0;
  protected readonly stream: Duplex;
  readonly #writeToStream: (bytes: Uint8Array) => void;

  constructor(stream: Duplex) {
    this.stream = stream;
    this.#writeToStream = stream.write.bind(stream);
    writers.set(stream, this);
    // A direct write must not overtake the stream's own, and the system reuses the descriptor of a destroyed socket.
    for (const method of ["write", "end", "destroy"] as const) {
      const original = stream[method].bind(stream) as (...args: unknown[]) => never;
      stream[method] = (...args: unknown[]) => {
        this.flush();
        this.#descriptor = NO_DESCRIPTOR;
        return original(...args);
      };
    }
  }

  /** Writes whatever has been held back. This is called before anybody else uses the stream. */
  abstract flush(): void;

  /** Returns true if the last write went out whole, and nobody has used the stream since. */
  protected get isClear(): boolean {
    return this.#descriptor !== NO_DESCRIPTOR;
  }

  /** The caller must not change the bytes afterwards. */
  protected write(bytes: Uint8Array): void {
    if (!this.isClear) this.#descriptor = descriptorIfEmpty(this.stream);
    const written = this.isClear ? writeAtOnce(this.#descriptor, bytes) : 0;
    this.directBytes += written;
    if (written === bytes.length) return;
    this.#descriptor = NO_DESCRIPTOR;
    this.#writeToStream(bytes.subarray(written));
  }
}

function descriptorIfEmpty(stream: Duplex): number {
  const { _handle: handle, encrypted } = stream as NodeSocket;
  if (encrypted || !stream.writable || stream.writableLength > 0) return NO_DESCRIPTOR;
  return Math.max(handle?.fd ?? NO_DESCRIPTOR, NO_DESCRIPTOR);
}

function writeAtOnce(descriptor: number, bytes: Uint8Array): number {
  try {
    return writeSync(descriptor, bytes, 0, bytes.length);
  } catch {
    // The system's buffer is full, or the connection has failed. The stream deals with both.
    return 0;
  }
}
