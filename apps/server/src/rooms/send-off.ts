import type { Room } from "@colyseus/core";
import { CLOSE_CODES, PARTING, type Refusal } from "@zmeika/protocol";

/** Closes a client's connection for good, after telling it why. */
export function sendOff(room: Room, sessionId: string, why: Refusal | undefined): void {
  if (why) room.clients.get(sessionId)?.send("refused", { ...why.toJSON(), request: PARTING });
  room.kickClient(sessionId, CLOSE_CODES.removed);
}
