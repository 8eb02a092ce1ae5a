import {
  LocalDriver,
  LocalPresence,
  type matchMaker,
  type MatchMakerDriver,
  type Presence,
} from "@colyseus/core";

export interface ClusterOptions {
  readonly redisUrl: string | undefined;
  readonly nodeName: string | undefined;
  /** Where this process is reached without a proxy. */
  readonly origin: string;
}

/** How this process shares matchmaking with others. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly publicAddress: string | undefined;
  /** Called once matchmaking is up. */
  start(): void;
  isReady(): boolean;
  /** Makes a reservation lead the client to the process that holds its room. */
  route(reservation: matchMaker.ISeatReservation): matchMaker.ISeatReservation;
  close(): Promise<void>;
}

export function connectCluster({ redisUrl }: ClusterOptions): Promise<Cluster> {
  if (redisUrl !== undefined) return Promise.reject(new Error("This build runs as one process only."));
  const presence = new LocalPresence();
  return Promise.resolve({
    presence,
    driver: new LocalDriver(),
    publicAddress: undefined,
    start: () => undefined,
    isReady: () => true,
    route: (reservation) => reservation,
    close: () => Promise.resolve(presence.shutdown()),
  });
}
