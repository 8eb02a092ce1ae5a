import type { Room } from "@colyseus/core";

const AN_HOUR_MS = 3_600_000;

/**
 * Stops Colyseus's own patches, in a room that calls `broadcastPatch` itself. `patchRate = null` is meant for that,
 * but it starts a 60 Hz interval in every room.
 */
export function patchByHand(room: Room): void {
  room.patchRate = AN_HOUR_MS;
}
