import { logger, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";

// Colyseus lets a throw in a room end the process. Here it ends that room alone.

export function closeOnFault(room: Room, error: unknown): void {
  // The stack alone: Colyseus hangs the client, with its ticket, and its message on the error.
  const fault = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  logger.error(`Room ${room.roomId} failed and is closed:`, fault instanceof Error ? fault.stack : fault);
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
