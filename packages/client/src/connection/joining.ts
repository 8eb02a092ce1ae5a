import pTimeout from "p-timeout";
import type { Room } from "@colyseus/sdk";

type Closable = Pick<Room, "reconnection" | "connection">;

/** Closes the socket without leaving the room, so the server keeps the seat for the next attempt. */
function hangUp(room: Closable): void {
  room.reconnection.enabled = false;
  room.connection.close();
}

/** Adds a timeout to a join, because the SDK waits for ever on a dead connection. */
export function joinWithin<Joined extends Closable>(
  timeoutMs: number,
  joining: Promise<Joined>,
): Promise<Joined> {
  return pTimeout(joining, { milliseconds: timeoutMs }).catch((error: unknown) => {
    joining.then(hangUp, () => undefined);
    throw error;
  });
}

/** Closes the socket, and ignores any messages that still arrive. */
export function abandon(room: Room): void {
  room.removeAllListeners();
  room.onMessage("*", () => undefined);
  hangUp(room);
}
