import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import { Refusal } from "@zmeika/protocol";
import { shippedMaps } from "@zmeika/rules";
import { BotPool } from "./bots/bot-pool.ts";
import { connectCluster } from "./cluster/cluster.ts";
import type { ServerConfig } from "./config.ts";
import type { Context } from "./context.ts";
import { type Addresses, addressesOf } from "./net/addresses.ts";
import { createApp } from "./net/http-app.ts";
import { refuseSocket } from "./net/refuse-socket.ts";
import { RequestGuard } from "./net/request-guard.ts";
import { Transport } from "./net/transport.ts";
import { DEFAULT_LIMITS } from "./operations/limits.ts";
import { createLog } from "./operations/log.ts";
import { Metrics } from "./operations/metrics.ts";
import { monitorPasswordFor } from "./operations/monitor.ts";
import { defineRooms, hostHere } from "./rooms/matchmaking.ts";
import { RoomRegistry } from "./rooms/room-registry.ts";
import { type Services, systemServices } from "./services.ts";

export interface RunningServer extends Addresses {
  /** The one that was given or, on loopback, a made-up one. Without one the monitor is off. */
  readonly monitorPassword: string | undefined;
  /** People in seats. */
  playerCount(): number;
  /** Takes no new games, and resolves when those that are running have ended. */
  drain(): Promise<void>;
  /** Ends every game at once, telling its players. */
  stop(): Promise<void>;
}

/** A request that dribbles in holds its socket no longer than this. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

/** Colyseus's matchmaker belongs to the process, so one process runs one server at a time. */
export async function startServer(
  config: ServerConfig,
  services: Services = systemServices,
): Promise<RunningServer> {
  const limits = { ...DEFAULT_LIMITS, ...config.limits };
  const guard = new RequestGuard(config, limits);
  const rooms = new RoomRegistry(limits);
  const context: Context = {
    ...services,
    offer: config.offer,
    maps: [...new Map([...shippedMaps(), ...(config.maps ?? [])].map((map) => [map.name, map])).values()],
    limits,
    rooms,
    botPool: new BotPool(new URL("server-bots.js", config.dist), limits),
    metrics: new Metrics({
      rooms: () => rooms.size,
      players: () => rooms.playerCount,
      connections: () => guard.connectionCount,
    }),
    log: createLog(config.logLevel ?? "info"),
  };

  const http = createServer(TIMEOUTS).on("connection", (socket) => {
    context.metrics.meter(socket);
    try {
      guard.admitSocket(socket);
    } catch (error) {
      if (error instanceof Refusal) refuseSocket(socket, context.metrics.refused(error));
    }
  });
  await once(http.listen(config.port, config.host), "listening");
  const addresses = addressesOf(http.address() as AddressInfo);
  const monitorPassword = monitorPasswordFor(addresses, config);

  const { redisUrl, nodeName } = config;
  const cluster = await connectCluster({
    redisUrl,
    nodeName,
    origin: addresses.networkOrigins[0] ?? addresses.origin,
  });
  await matchMaker.setup(cluster.presence, cluster.driver, cluster.publicAddress, hostHere(rooms, cluster));
  defineRooms(context);
  await matchMaker.accept();
  http.on(
    "request",
    createApp({ config: { ...config, monitorPassword }, context, guard, cluster, ...addresses }),
  );
  const transport = new Transport(http, guard, context);
  await cluster.start();

  return {
    ...addresses,
    monitorPassword,
    playerCount: () => rooms.playerCount,
    drain() {
      context.log.info({ rooms: rooms.size }, "Draining");
      return rooms.drain();
    },
    async stop() {
      await matchMaker.gracefullyShutdown();
      await context.botPool.close();
      transport.shutdown();
      await cluster.close();
      http.close();
      http.closeAllConnections();
      await once(http, "close");
    },
  };
}
