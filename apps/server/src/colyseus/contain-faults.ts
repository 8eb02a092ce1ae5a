import { type Client, logger, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";
import { WebSocket } from "ws";
import { isKnownFrame } from "../net/receiving.ts";
import type { Clock } from "../rooms/clock.ts";

// Colyseus lets a throw in a room end the process. Here it ends that room, or that client, alone.

export function closeOnFault(room: Room, error: unknown): void {
  logger.error(`Room ${room.roomId} failed and is closed:`, error);
  // Not at once: a room refuses to disconnect while it is being created.
  setImmediate(() => void room.disconnect(CLOSE_CODES.roomFault));
}

/** `onUncaughtException` covers neither native timers nor promises. */
export function guarded<Args extends unknown[]>(
  room: Room,
  task: (...args: Args) => void,
): (...args: Args) => void {
  return (...args) => {
    try {
      task(...args);
    } catch (error) {
      closeOnFault(room, error);
    }
  };
}

export function guardedClock(room: Room, clock: Clock): Clock {
  return { now: () => clock.now(), at: (time, task) => clock.at(time, guarded(room, task)) };
}

interface MessageReader {
  _onMessage(client: Client, frame: Buffer): void;
}

/** Nor does it cover the decoding of a frame, or the answer to an unknown type. */
export function guardMessages(room: Room): void {
  // Without this handler, Colyseus puts the type into a close reason, which throws when it is too long.
  room.onMessage("*", (client: Client) => {
    client.send("refused", { reason: "invalid", message: "This room takes no message of that type." });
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
