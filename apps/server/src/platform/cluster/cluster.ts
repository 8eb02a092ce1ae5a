import { LocalPresence, logger, matchMaker } from "@colyseus/core";
import type { ServerConfig } from "../operations/config.ts";
import { type Routing, routingFor } from "./routing.ts";
import type { Sharing } from "./sharing.ts";

function alone(): Sharing {
  const presence = new LocalPresence();
  return {
    presence,
    get processes() {
      return [matchMaker.processId];
    },
    start: () => Promise.resolve(),
    isReady: () => true,
    noteFailure: (error) => logger.error("The directory failed:", error),
    checkSettled: () => Promise.resolve(),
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
    redisUrl === undefined ? alone() : new (await import("./membership.ts")).Membership(redisUrl);
  return Object.assign(sharing, routing);
}
