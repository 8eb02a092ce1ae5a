import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import { shippedMaps } from "@zmeika/rules";
import { BotPool } from "./bots/bot-pool.ts";
import { connectCluster } from "./cluster/cluster.ts";
import type { ServerConfig } from "./config.ts";
import { type Context, type Services, systemServices } from "./context.ts";
import { MODES } from "./modes/index.ts";
import { type ArrangedMatch, arrangeMatch, type MatchPlan } from "./modes/match/arrange-match.ts";
import { type Addresses, addressesOf } from "./net/addresses.ts";
import { betweenTicks } from "./net/between-ticks.ts";
import { createApp } from "./net/http-app.ts";
import { createGuards, createHttpServer } from "./net/http-server.ts";
import { Transport } from "./net/transport.ts";
import { DEFAULT_LIMITS } from "./operations/limits.ts";
import { createLog } from "./operations/log.ts";
import { Metrics } from "./operations/metrics.ts";
import { monitorPasswordFor } from "./operations/monitor.ts";
import type { MatchRecord } from "./records/match-record.ts";
import { Records } from "./records/records.ts";
import { Matchmaking } from "./rooms/matchmaking.ts";
import { RoomRegistry } from "./rooms/room-registry.ts";

export interface RunningServer extends Addresses {
  /** The one that was given or, on loopback, a made-up one. Without one the monitor is off. */
  readonly monitorPassword: string | undefined;
  /** People in seats. */
  playerCount(): number;
  /** Opens a match for these players and no others. It rejects with a `Refusal`. */
  arrangeMatch(plan: MatchPlan): Promise<ArrangedMatch>;
  /** Tells of each match that ends in this process, once. Returns its teardown. */
  onRecord(listener: (record: MatchRecord) => void): () => void;
  /** Takes no new games, and resolves when those that are running have ended. */
  drain(): Promise<void>;
  /** Ends every game at once, telling its players. */
  stop(): Promise<void>;
}

/** Colyseus's matchmaker belongs to the process, so one process runs one server at a time. */
export async function startServer(
  config: ServerConfig,
  services: Services = systemServices,
): Promise<RunningServer> {
  const limits = { ...DEFAULT_LIMITS, ...config.limits };
  const guards = createGuards(config, limits);
  const rooms = new RoomRegistry(limits);
  const metrics = new Metrics({
    rooms: () => rooms.size,
    cost: () => rooms.cost,
    players: () => rooms.playerCount,
    connections: () => guards.connections.webSocketCount,
  });
  const log = createLog(config.logLevel ?? "info", () => metrics.logLineDropped());

  const http = createHttpServer(guards, metrics);
  await once(http.listen(config.port, config.host), "listening");
  const addresses = addressesOf(http.address() as AddressInfo);
  const monitorPassword = monitorPasswordFor(addresses, config);

  const { redisUrl, nodeName } = config;
  const origin = addresses.networkOrigins[0] ?? addresses.origin;
  const cluster = await connectCluster({ redisUrl, nodeName, origin });
  const context: Context = {
    ...services,
    offer: config.offer,
    maps: [...new Map([...shippedMaps(), ...(config.maps ?? [])].map((map) => [map.name, map])).values()],
    limits,
    cluster,
    rooms,
    botPool: new BotPool(new URL("server-bots.js", config.dist), limits, metrics),
    records: new Records(log, metrics),
    metrics,
    log,
  };
  const matchmaking = new Matchmaking(MODES, context);
  await matchmaking.start();
  const app = createApp({
    config: { ...config, monitorPassword },
    context,
    guards,
    matchmaking,
    modes: MODES,
    ...addresses,
  });
  http.on("request", (request, response) => void betweenTicks().then(() => void app(request, response)));
  const transport = new Transport(http, guards, context);
  await cluster.start();

  return {
    ...addresses,
    monitorPassword,
    playerCount: () => rooms.playerCount,
    arrangeMatch: (plan) => arrangeMatch(plan, context),
    onRecord: (listener) => context.records.listen(listener),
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
