import { logger, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";

// Colyseus lets an exception in a room end the process. This function closes only that room.

export function closeOnFault(room: Room, error: unknown): void {
  // Only the stack is logged, because Colyseus attaches the client, its ticket and its message to the error.
  const fault = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  logger.error(`Room ${room.roomId} failed and is closed:`, fault instanceof Error ? fault.stack : fault);
  // The call is delayed, because a room refuses to disconnect while it is being created.
  setImmediate(() => void room.disconnect(CLOSE_CODES.roomFault));
}

/** Closes the room if the task throws. `onUncaughtException` covers neither native timers nor promises. */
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
