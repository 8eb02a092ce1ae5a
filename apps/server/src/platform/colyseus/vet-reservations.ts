import type { Room } from "@colyseus/core";

interface Reserver {
  _reserveSeat(
    sessionId: string,
    options: unknown,
    auth: unknown,
    seconds?: number,
    isReconnection?: boolean,
  ): Promise<boolean>;
}

/**
 * Lets a room refuse a reservation. Colyseus has no hook for that, and its `maxClients` counts spectators too.
 * Without this, two players who race for the last seat would both be promised it.
 */
export function vetReservations(room: Room, accept: (sessionId: string, options: unknown) => boolean): void {
  const reserver = room as unknown as Reserver;
  const reserve = reserver._reserveSeat.bind(room);
  reserver._reserveSeat = async (sessionId, options, auth, seconds, isReconnection) =>
    (isReconnection === true || accept(sessionId, options)) &&
    reserve(sessionId, options, auth, seconds, isReconnection);
}

/**
 * Counts clients and reservations. `room.clients` omits reservations, so a crowd that asks at once would all get
 * in.
 */
export function headCount(room: Room): number {
  return (room as unknown as { _listing: { clients: number } })._listing.clients;
}
