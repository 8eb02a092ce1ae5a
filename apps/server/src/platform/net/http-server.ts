import { createServer, type Server } from "node:http";
import { Refusal } from "@zmeika/protocol";
import type { ServerConfig } from "../operations/config.ts";
import type { Limits } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import { ClientAddresses } from "./client-address.ts";
import { ConnectionLimits } from "./connection-limits.ts";
import { refuseSocket } from "./errors.ts";
import { RequestGuard } from "./request-guard.ts";

/** A request that dribbles in holds its socket no longer than this. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

/** What stands between the network and the rooms. */
export interface Guards {
  readonly addresses: ClientAddresses;
  readonly requests: RequestGuard;
  readonly connections: ConnectionLimits;
}

export function createGuards({ trustProxy, allowOrigins = [] }: ServerConfig, limits: Limits): Guards {
  const addresses = new ClientAddresses(trustProxy);
  return {
    addresses,
    requests: new RequestGuard(addresses, allowOrigins, limits),
    connections: new ConnectionLimits(addresses, limits),
  };
}

export function createHttpServer({ connections }: Guards, metrics: Metrics): Server {
  return createServer(TIMEOUTS).on("connection", (socket) => {
    metrics.meter(socket);
    try {
      connections.admitSocket(socket);
    } catch (error) {
      if (error instanceof Refusal) refuseSocket(socket, metrics.refused(error));
    }
  });
}
