import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { Refusal, refusalFor } from "@zmeika/protocol";
import type { ServerConfig } from "../operations/config.ts";
import type { Limits } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import { Allowance } from "./allowance.ts";
import { ClientAddresses, isAt } from "./client-address.ts";
import { ConnectionLimits } from "./connection-limits.ts";
import { refuseSocket } from "./errors.ts";

/** A request that arrives slowly holds its socket no longer than this. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

/** These checks stand between the network and the rooms. */
export interface Guards {
  readonly addresses: ClientAddresses;
  /** Decides whether the server handles an HTTP or WebSocket request at all. It rejects with a `Refusal`. */
  checkRequest(request: IncomingMessage): Promise<void>;
  /** Counts a request that was checked as only this share of one. */
  discount(request: IncomingMessage, share: number): void;
  readonly connections: ConnectionLimits;
}

export function createGuards({ trustProxy, allowOrigins = [] }: ServerConfig, limits: Limits): Guards {
  const addresses = new ClientAddresses(trustProxy);
  const requests = new Allowance(limits.maxRequestsPerMinute, "minute", "tooManyRequests");
  return {
    addresses,
    connections: new ConnectionLimits(addresses, limits),
    discount: (request, share) => void requests.giveBack(addresses.of(request), 1 - share),
    async checkRequest(request) {
      await requests.take(addresses.of(request));
      // A program sends no origin. A page must be the server's own, or come from an allowed origin.
      const { origin, host } = request.headers;
      if (origin !== undefined && !isAt(origin, host) && !allowOrigins.includes(origin))
        throw refusalFor("foreignOrigin");
    },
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

/**
 * Keeps the requests that arrive before the server has its handlers. Call the returned function as soon as the
 * handlers are added, and it passes the requests on.
 */
export function holdRequests(http: Server): () => void {
  const held: (() => void)[] = [];
  const holdRequest = (request: IncomingMessage, response: ServerResponse): void => {
    held.push(() => http.emit("request", request, response));
  };
  const holdUpgrade = (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    socket.on("error", () => socket.destroy());
    held.push(() => http.emit("upgrade", request, socket, head));
  };
  http.on("request", holdRequest).on("upgrade", holdUpgrade);
  return () => {
    http.off("request", holdRequest).off("upgrade", holdUpgrade);
    for (const pass of held.splice(0)) pass();
  };
}
