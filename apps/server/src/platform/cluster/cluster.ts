import { LocalDriver, LocalPresence } from "@colyseus/core";
import { Mutex } from "async-mutex";
import type { ServerConfig } from "../operations/config.ts";
import { type Routing, routingFor } from "./routing.ts";
import type { Sharing } from "./sharing.ts";

/** Returns the matchmaking of a process that runs without Redis. */
function alone(): Sharing {
  const presence = new LocalPresence();
  const mutex = new Mutex();
  return {
    presence,
    driver: new LocalDriver(),
    start: () => Promise.resolve(),
    isReady: () => true,
    exclusively: (_name, task) => mutex.runExclusive(task),
    close() {
      presence.shutdown();
      return Promise.resolve();
    },
  };
}

export type Cluster = Sharing & Routing;

/** `origin` is where this process is reached without a proxy. */
export async function connectCluster({ redisUrl, nodeName }: ServerConfig, origin: string): Promise<Cluster> {
  const routing = routingFor(nodeName, origin);
  const sharing =
    redisUrl === undefined ? alone() : (await import("./redis-cluster.ts")).shareThroughRedis(redisUrl);
  return { ...sharing, ...routing };
}
