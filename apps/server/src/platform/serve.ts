import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import pTimeout from "p-timeout";
import { BotPool } from "./bots/bot-pool.ts";
import { Checkpoints } from "./checkpoints/checkpoints.ts";
import { chooseCheckpointStore } from "./checkpoints/choose-store.ts";
import { connectCluster } from "./cluster/cluster.ts";
import { CodeUploads } from "./code/code-uploads.ts";
import { Listings } from "./directory/listings.ts";
import { type Addresses, addressesOf } from "./net/addresses.ts";
import { betweenTicks } from "./net/between-ticks.ts";
import { createApp } from "./net/http-app.ts";
import { createGuards, createHttpServer, holdRequests } from "./net/http-server.ts";
import { monitorPasswordFor } from "./net/monitor.ts";
import { Transport } from "./net/transport.ts";
import type { ServerConfig } from "./operations/config.ts";
import { Hook } from "./operations/hook.ts";
import { DEFAULT_LIMITS } from "./operations/limits.ts";
import { createLog } from "./operations/log.ts";
import { Metrics } from "./operations/metrics.ts";
import type { Feature, Platform, Services } from "./platform.ts";
import { Identities } from "./players/identities.ts";
import { NameFilter } from "./players/name-filter.ts";
import { Sanctions } from "./players/sanctions.ts";
import { Archive } from "./records/archive.ts";
import { RECORDED_REASONS } from "./records/match-record.ts";
import { Records } from "./records/records.ts";
import { GameMaps } from "./rooms/game-maps.ts";
import { gameRoutes, Matchmaking } from "./rooms/matchmaking.ts";
import { RoomFinder } from "./rooms/room-finder.ts";
import { RoomRegistry } from "./rooms/room-registry.ts";
import { Takeover } from "./rooms/takeover.ts";
import { shownLocation } from "./store/location.ts";
import { Store } from "./store/store.ts";

/** Stopping also contacts Redis and the database, which may not answer. */
const SHORT_WAIT = { milliseconds: 1000, message: false } as const;

export interface Serving extends Addresses {
  readonly platform: Platform;
  /** This is the given password or, on loopback, a made-up one. Without a password, the monitor is off. */
  readonly monitorPassword: string | undefined;
  /** This is the database's location, without its password. */
  readonly database: string | undefined;
  /** This is true if there is a database, and it has not answered since the start. */
  readonly awaitsDatabase: boolean;
  /**
   * Takes no new games, and moves those away that would not end in this time. Resolves when the others have ended and
   * are stored.
   */
  drain(seconds?: number): Promise<void>;
  /** Saves every game for another process or the next start, or else ends it. Returns the number of saved games. */
  stop(): Promise<number>;
}

/** Starts the platform, and the features on top of it. */
export async function serve(
  config: ServerConfig,
  services: Services,
  features: readonly Feature[],
): Promise<Serving> {
  const limits = { ...DEFAULT_LIMITS, ...config.limits };
  const guards = createGuards(config, limits);
  const rooms = new RoomRegistry(limits);
  const metrics: Metrics = new Metrics(RECORDED_REASONS, {
    rooms: () => rooms.size,
    cost: () => rooms.cost,
    players: () => rooms.playerCount,
    connections: () => guards.connections.webSocketCount,
    database_up: () => Number(store.isUp),
    results_waiting: () => archive.waiting,
  });
  const log = createLog(config.logLevel ?? "info", () => metrics.logLineDropped());
  const folders = {
    queries: features.flatMap(({ queriesIn }) => queriesIn ?? []),
    lookUps: features.flatMap(({ lookUpsIn }) => lookUpsIn ?? []),
  };
  const store = new Store(config, folders, log);
  await store.open();
  // A later outage does not count, because it would take every process of a site out of service at once.
  let hasReachedDatabase = !store.exists || store.isUp;
  const isStoreReady = (): boolean => (hasReachedDatabase ||= store.isUp);

  const http = createHttpServer(guards, metrics);
  const passHeldRequests = holdRequests(http);
  await once(http.listen(config.port, config.host), "listening").catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const origins = addressesOf(http.address() as AddressInfo);
  const monitorPassword = monitorPasswordFor(origins, config);
  const cluster = await connectCluster(config, origins.networkOrigins[0] ?? origins.origin);
  const listings = new Listings(cluster);
  const sanctions = new Sanctions(config.chat ?? true);
  const nameFilter = new NameFilter(config.forbiddenWords ?? []);
  const identities = new Identities({ store, sanctions, nameFilter, rooms });
  const archive = new Archive({ store, limits, metrics, log, folder: config.waitingFolder });
  const savedGames = chooseCheckpointStore(store, cluster.redis);
  const checkpoints = new Checkpoints({ store: savedGames, archive, log, folder: config.waitingFolder });
  const takeover =
    savedGames &&
    new Takeover({ store: savedGames, checkpoints, cluster, listings, rooms, archive, identities, log });
  const platform: Platform = {
    ...services,
    config,
    limits,
    log,
    metrics,
    cluster,
    store,
    sanctions,
    nameFilter,
    archive,
    rooms,
    listings,
    checkpoints,
    finder: new RoomFinder({ cluster, listings, rooms }),
    addresses: guards.addresses,
    botPool: new BotPool(new URL("server-bots.js", config.dist), limits, metrics),
    identities,
    records: new Records(log, metrics),
    maps: new GameMaps(config),
    presets: new Map(),
    codeUploads: new CodeUploads(limits, guards.addresses),
    operatorSearch: new Hook(),
  };
  platform.records.listen((record) => archive.keep(record));

  const parts = features.map((feature) => feature.create(platform));
  const matchmaking = new Matchmaking(
    parts.flatMap((part) => Object.entries(part.rooms ?? {})),
    platform,
  );
  await matchmaking.start();
  await takeover?.start(config.isOnlyServer ?? false);
  await Promise.all([platform.identities.start(), ...parts.map(async (part) => part.start?.())]);
  const app = createApp({
    config: { ...config, monitorPassword },
    guards,
    metrics,
    log,
    networkOrigins: origins.networkOrigins,
    isReady: () => isStoreReady() && cluster.isReady() && !rooms.isDraining,
    features: { database: store.exists, chat: sanctions.allowsChat, maps: platform.maps.hasPostedMaps },
    monitorColumns: matchmaking.monitorColumns,
    matchmake: matchmaking.routes(guards),
    api: [gameRoutes(), ...parts.flatMap((part) => part.api ?? [])],
    uploads: parts.flatMap((part) => part.uploads ?? []),
    selfLimited: parts.flatMap((part) => part.selfLimited ?? []),
    operatorRoutes: parts.flatMap((part) => part.operatorRoutes ?? []),
  });
  http.on(
    "request",
    (request, response) =>
      void betweenTicks(guards.addresses.of(request)).then(() => void app(request, response)),
  );
  const transport = new Transport(http, guards, limits, metrics);
  if (takeover) transport.returning.add((roomId) => takeover.checkReturn(roomId));
  passHeldRequests();
  await cluster.start(listings);
  void archive.recover();
  void checkpoints.start();

  return {
    ...origins,
    platform,
    monitorPassword,
    database: config.database && shownLocation(config.database),
    awaitsDatabase: !isStoreReady(),
    async drain(seconds = Infinity) {
      log.info({ rooms: rooms.size }, "Draining");
      await Promise.all([rooms.drain(seconds), ...parts.map(async (part) => part.drain?.())]);
      await archive.secured();
    },
    async stop() {
      await pTimeout(Promise.all(parts.map(async (part) => part.stop?.())), SHORT_WAIT);
      await pTimeout(Promise.resolve(takeover?.stop()), SHORT_WAIT);
      const saved = await checkpoints.releaseAll();
      await pTimeout(Promise.resolve(matchMaker.gracefullyShutdown()), SHORT_WAIT);
      await archive.close();
      await pTimeout(
        checkpoints.close().catch(() => undefined),
        SHORT_WAIT,
      );
      await store.close();
      await platform.botPool.close();
      await pTimeout(transport.closed(), SHORT_WAIT);
      transport.shutdown();
      await pTimeout(cluster.close(), SHORT_WAIT);
      http.close();
      http.closeAllConnections();
      await once(http, "close");
      return saved;
    },
  };
}
