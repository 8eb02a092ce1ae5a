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
 * Colyseus counts spectators toward `maxClients` and has no hook for a reservation. Without one,
 * two players who race for the last seat would both be promised it.
 */
export function vetReservations(room: Room, accept: (sessionId: string, options: unknown) => boolean): void {
  const reserver = room as unknown as Reserver;
  const reserve = reserver._reserveSeat.bind(room);
  reserver._reserveSeat = async (sessionId, options, auth, seconds, isReconnection) =>
    (isReconnection === true || accept(sessionId, options)) &&
    reserve(sessionId, options, auth, seconds, isReconnection);
}

/** `room.clients` leaves out reservations, so a crowd that asks at once would all be let in. */
export function headCount(room: Room): number {
  return (room as unknown as { _listing: { clients: number } })._listing.clients;
}
