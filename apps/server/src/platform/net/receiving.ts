import { isUtf8 } from "node:buffer";
import { type Client, Protocol, type Room } from "@colyseus/core";
import { CLOSE_CODES, plainText, refusalFor } from "@zmeika/protocol";
import { WebSocket } from "ws";

const BARE_CODES = new Set<number>([Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING]);

// These are MessagePack's prefixes for strings of up to 31 and up to 255 bytes.
const SHORT_STRING = 0xa0;
const STRING = 0xd9;
const LAST_ASCII = 0x7f;

/** Sends off a socket that sends too many frames in a second, pings included. */
export function limitMessageRate(socket: WebSocket, most: number, onRefused: () => void): void {
  let windowEnd = 0;
  let count = 0;
  const onFrame = (): void => {
    const now = performance.now();
    if (now >= windowEnd) {
      windowEnd = now + 1000;
      count = 0;
    }
    if (++count <= most) return;
    // Nothing more is read. If the client ignores the close too, the heartbeat cuts it off.
    for (const event of ["message", "ping", "pong"]) socket.removeAllListeners(event);
    socket.close(CLOSE_CODES.flood, `At most ${most} messages a second`);
    onRefused();
  };
  socket.on("message", onFrame).on("ping", onFrame).on("pong", onFrame);
}

interface MessageReader {
  _onMessage(client: Client, frame: Buffer): void;
}

/** Without this guard, an exception on a bad frame or an unknown message type would end the process. */
export function guardMessages(room: Room): void {
  // Without this handler, Colyseus puts the type into a close reason, which throws when it is too long.
  room.onMessage("*", (client: Client, type: unknown) => {
    // For a message of the type "*" itself, Colyseus passes its payload here.
    const request = typeof type === "string" ? plainText(type) : "";
    client.send("refused", { ...refusalFor("unknownMessage").toJSON(), request });
  });

  const reader = room as unknown as MessageReader;
  const read = reader._onMessage.bind(room);
  const sendOff = ({ sessionId }: Client): void =>
    room.kickClient(sessionId, CLOSE_CODES.badFrame, "Unreadable message");
  reader._onMessage = (client, frame) => {
    // Colyseus closes a socket over a bad payload, but reads on and logs a stack for each further one.
    if ((client as Client & { readyState?: number }).readyState !== WebSocket.OPEN) return;
    try {
      if (isKnownFrame(frame)) read(client, frame);
      else sendOff(client);
    } catch {
      sendOff(client);
    }
  };
}

/**
 * Returns whether our rooms accept this kind of frame. Colyseus decodes other kinds too. For a type that is not
 * UTF-8, it prints a line straight to the console, so a client could flood the output.
 */
function isKnownFrame(frame: Buffer): boolean {
  const code = frame[0] ?? 0;
  if (code !== Protocol.ROOM_DATA) return BARE_CODES.has(code);
  const prefix = frame[1] ?? 0;
  if (prefix === STRING) return hasText(frame, 3, frame[2] ?? 0);
  return (prefix & 0xe0) === SHORT_STRING && hasText(frame, 2, prefix - SHORT_STRING);
}

/** Our own types are ASCII, for which this loop is much cheaper than the full check. */
function hasText(frame: Buffer, start: number, length: number): boolean {
  for (let index = start; index < start + length; index++)
    if ((frame[index] ?? 0) > LAST_ASCII) return isUtf8(frame.subarray(start, start + length));
  return true;
}
