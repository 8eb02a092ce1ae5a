import pTimeout from "p-timeout";
import type { Room } from "@colyseus/sdk";

type Closable = Pick<Room, "reconnection" | "connection">;

/** Closes the socket without leaving, so a seat is kept for the next attempt. */
export function hangUp(room: Closable): void {
  room.reconnection.enabled = false;
  room.connection.close();
}

/** The SDK never gives up on a join that began on a dead line. */
export function joinWithin<Joined extends Closable>(
  timeoutMs: number,
  joining: Promise<Joined>,
): Promise<Joined> {
  return pTimeout(joining, { milliseconds: timeoutMs }).catch((error: unknown) => {
    joining.then(hangUp, () => undefined);
    throw error;
  });
}

/** Hangs up, and drops what still arrives. */
export function abandon(room: Room): void {
  room.removeAllListeners();
  room.onMessage("*", () => undefined);
  hangUp(room);
}
