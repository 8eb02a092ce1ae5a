import { matchMaker } from "@colyseus/core";

type Reservation = matchMaker.ISeatReservation;

export interface Routing {
  /** Colyseus keeps it in the listing of each of this process's rooms. */
  readonly publicAddress: string;
  /** Makes a reservation lead the client to the process that holds its room. */
  route(reservation: Reservation): Reservation;
}

/** Sets a node's name apart from a host's. */
const NAME_MARK = "/";

/**
 * The SDK opens `/<processId>/<roomId>` on the reservation's `publicAddress` or, without one, on the host that
 * it was given. With a node's name in place of the id, a proxy finds the process under any host name.
 */
export function routingFor(nodeName: string | undefined, origin: string): Routing {
  if (nodeName !== undefined && !/^[\w-]+$/.test(nodeName)) {
    throw new Error(
      "--node-name (ZMEIKA_NODE_NAME) goes into a path, so it may hold only letters, digits, - and _.",
    );
  }
  return {
    publicAddress: nodeName === undefined ? new URL(origin).host : NAME_MARK + nodeName,
    route({ publicAddress, ...reservation }) {
      if (publicAddress?.startsWith(NAME_MARK)) {
        return { ...reservation, processId: publicAddress.slice(NAME_MARK.length) };
      }
      // The address by which the client reached this process is known to work.
      return reservation.processId === matchMaker.processId ? reservation : { ...reservation, publicAddress };
    },
  };
}
