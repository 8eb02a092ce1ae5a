import { isUtf8 } from "node:buffer";
import { Protocol } from "@colyseus/core";

const BARE_CODES = new Set<number>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);

// MessagePack's prefixes for strings of up to 31 and up to 255 bytes.
const SHORT_STRING = 0xa0;
const STRING = 0xd9;

/**
 * Whether a frame is of a kind that our rooms take. Colyseus decodes other kinds too, and for a type
 * that is not UTF-8 it prints a line to the console, past the logger and as often as a client likes.
 */
export function isKnownFrame(frame: Buffer): boolean {
  const code = frame[0] ?? 0;
  if (code !== Protocol.ROOM_DATA) return BARE_CODES.has(code);
  const prefix = frame[1] ?? 0;
  if (prefix === STRING) return isUtf8(frame.subarray(3, 3 + (frame[2] ?? 0)));
  return (prefix & 0xe0) === SHORT_STRING && isUtf8(frame.subarray(2, 2 + prefix - SHORT_STRING));
}
