import { matchMaker } from "@colyseus/core";

type Reservation = matchMaker.ISeatReservation;

export interface Routing {
  /** Colyseus stores this address in the listing of each room of this process. */
  readonly publicAddress: string;
  /** Makes a reservation lead the client to the process that holds its room. */
  route(reservation: Reservation): Reservation;
}

/** This prefix tells a node's name from a host name. */
const NAME_MARK = "/";

/**
 * The SDK opens `/<processId>/<roomId>` on the reservation's `publicAddress`, or else on the host that the client
 * was given. If a node's name replaces the process id, a proxy can find the process under any host name.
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
