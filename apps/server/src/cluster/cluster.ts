import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "@colyseus/core";
import { type Routing, routingFor } from "./routing.ts";

export interface ClusterOptions {
  readonly redisUrl: string | undefined;
  readonly nodeName: string | undefined;
  /** Where this process is reached without a proxy. */
  readonly origin: string;
}

/** How this process shares matchmaking with others. */
export interface Sharing {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Called once matchmaking is up. */
  start(): Promise<void>;
  isReady(): boolean;
  close(): Promise<void>;
}

export type Cluster = Sharing & Routing;

export async function connectCluster({ redisUrl, nodeName, origin }: ClusterOptions): Promise<Cluster> {
  const routing = routingFor(nodeName, origin);
  const sharing =
    redisUrl === undefined ? alone() : (await import("./redis-cluster.ts")).shareThroughRedis(redisUrl);
  return { ...sharing, ...routing };
}

function alone(): Sharing {
  const presence = new LocalPresence();
  return {
    presence,
    driver: new LocalDriver(),
    start: () => Promise.resolve(),
    isReady: () => true,
    close() {
      presence.shutdown();
      return Promise.resolve();
    },
  };
}
