import type { Room } from "@colyseus/core";

interface Reserver {
  _reservedSeats: Record<string, unknown>;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout: NodeJS.Timeout | undefined;
}

/** Without this, a room that disconnects its clients lives on until every unused reservation has expired. */
export function disconnectPromptly(room: Room): void {
  const reserver = room as unknown as Reserver;
  const disconnect = room.disconnect.bind(room);
  room.disconnect = (code) => {
    for (const timer of [...Object.values(reserver._reservedSeatTimeouts), reserver._autoDisposeTimeout])
      clearTimeout(timer);
    Object.assign(reserver, {
      _reservedSeats: {},
      _reservedSeatTimeouts: {},
      _autoDisposeTimeout: undefined,
    });
    return disconnect(code);
  };
}
