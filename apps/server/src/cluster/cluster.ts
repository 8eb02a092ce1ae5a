import { type Routing, routingFor } from "./routing.ts";
import { alone, type Sharing } from "./sharing.ts";

export interface ClusterOptions {
  readonly redisUrl: string | undefined;
  readonly nodeName: string | undefined;
  /** Where this process is reached without a proxy. */
  readonly origin: string;
}

export type Cluster = Sharing & Routing;

export async function connectCluster({ redisUrl, nodeName, origin }: ClusterOptions): Promise<Cluster> {
  const routing = routingFor(nodeName, origin);
  const sharing =
    redisUrl === undefined ? alone() : (await import("./redis-cluster.ts")).shareThroughRedis(redisUrl);
  return { ...sharing, ...routing };
}
