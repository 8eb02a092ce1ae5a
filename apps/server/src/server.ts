import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import pTimeout from "p-timeout";
import { BotPool } from "./bots/bot-pool.ts";
import { connectCluster } from "./cluster/cluster.ts";
import type { ServerConfig } from "./config.ts";
import { type Context, type Services, systemServices } from "./context.ts";
import { Ladder } from "./ladder/ladder.ts";
import { MapLibrary } from "./maps/map-library.ts";
import { Moderator } from "./moderation/moderator.ts";
import { Sanctions } from "./moderation/sanctions.ts";
import { MODES } from "./modes/index.ts";
import { arrangeMatch } from "./modes/match/arrange-match.ts";
import { type Addresses, addressesOf } from "./net/addresses.ts";
import { betweenTicks } from "./net/between-ticks.ts";
import { createApp } from "./net/http-app.ts";
import { createGuards, createHttpServer } from "./net/http-server.ts";
import { Transport } from "./net/transport.ts";
import { DEFAULT_LIMITS } from "./operations/limits.ts";
import { createLog } from "./operations/log.ts";
import { Metrics } from "./operations/metrics.ts";
import { monitorPasswordFor } from "./operations/monitor.ts";
import { Identities } from "./players/identities.ts";
import { NameFilter } from "./players/name-filter.ts";
import { Archive } from "./records/archive.ts";
import type { MatchRecord } from "./records/match-record.ts";
import { Records } from "./records/records.ts";
import type { ArrangedMatch, MatchPlan } from "./rooms/match-plan.ts";
import { Matchmaking } from "./rooms/matchmaking.ts";
import { RoomRegistry } from "./rooms/room-registry.ts";
import { shownLocation } from "./store/location.ts";
import { Store } from "./store/store.ts";
import { TournamentDriver } from "./tournaments/driver.ts";

/** Stopping tells Redis and the database too, which may not be answering. */
const SHORT_WAIT = { milliseconds: 1000, message: false } as const;

export interface RunningServer extends Addresses {
  /** The one that was given or, on loopback, a made-up one. Without one the monitor is off. */
  readonly monitorPassword: string | undefined;
  /** Where it is, without a password. */
  readonly database: string | undefined;
  /** People in seats. */
  playerCount(): number;
  /** Opens a match for these players and no others. It rejects with a `Refusal`. */
  arrangeMatch(plan: MatchPlan): Promise<ArrangedMatch>;
  /** Tells of each match that ends in this process, once. Returns its teardown. */
  onRecord(listener: (record: MatchRecord) => void): () => void;
  /** Takes no new games, and resolves when those that are running have ended and are stored. */
  drain(): Promise<void>;
  /** Ends every game at once, tells its players, and stores its record. */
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
  const metrics: Metrics = new Metrics({
    rooms: () => rooms.size,
    cost: () => rooms.cost,
    players: () => rooms.playerCount,
    connections: () => guards.connections.webSocketCount,
    database_up: () => Number(store.isUp),
    results_waiting: () => archive.waiting,
  });
  const log = createLog(config.logLevel ?? "info", () => metrics.logLineDropped());
  const store = new Store(config.database, new URL("server-store.js", config.dist), log);
  await store.open();

  const http = createHttpServer(guards, metrics);
  await once(http.listen(config.port, config.host), "listening").catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const addresses = addressesOf(http.address() as AddressInfo);
  const monitorPassword = monitorPasswordFor(addresses, config);

  const { redisUrl, nodeName } = config;
  const origin = addresses.networkOrigins[0] ?? addresses.origin;
  const cluster = await connectCluster({ redisUrl, nodeName, origin });
  const sanctions = new Sanctions(config.chat ?? true);
  const parts = {
    store,
    sanctions,
    nameFilter: new NameFilter(config.forbiddenWords ?? []),
    offer: config.offer,
    rooms,
    limits,
    metrics,
    log,
  };
  const identities = new Identities(parts);
  const maps = new MapLibrary(config, parts);
  const moderator = new Moderator({ ...parts, identities, maps });
  const archive = new Archive(parts);
  const context: Context = {
    ...services,
    ...parts,
    maps,
    cluster,
    botPool: new BotPool(new URL("server-bots.js", config.dist), limits, metrics),
    records: new Records(log, metrics),
    archive,
    identities,
    moderator,
  };
  context.records.listen((record) => archive.keep(record));
  const ladder = new Ladder(context, async (duel) => (await arrangeMatch(duel, context)).roomId);
  const matchmaking = new Matchmaking(MODES, ladder, context);
  await matchmaking.start();
  await Promise.all([
    moderator.start(),
    maps.listen(),
    identities.renamed.listen(),
    identities.retired.listen(),
    ladder.arrange.listen(),
  ]);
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
  const tournaments = new TournamentDriver(context, (plan) => arrangeMatch(plan, context));
  await tournaments.start();

  return {
    ...addresses,
    monitorPassword,
    database: config.database && shownLocation(config.database),
    playerCount: () => rooms.playerCount,
    arrangeMatch: (plan) => arrangeMatch(plan, context),
    onRecord: (listener) => context.records.listen(listener),
    async drain() {
      context.log.info({ rooms: rooms.size }, "Draining");
      await Promise.all([rooms.drain(), tournaments.handOver()]);
      await archive.emptied();
    },
    async stop() {
      moderator.stop();
      await pTimeout(tournaments.handOver(), SHORT_WAIT);
      await pTimeout(Promise.resolve(matchMaker.gracefullyShutdown()), SHORT_WAIT);
      await archive.close();
      await store.close();
      await context.botPool.close();
      transport.shutdown();
      await pTimeout(cluster.close(), SHORT_WAIT);
      http.close();
      http.closeAllConnections();
      await once(http, "close");
    },
  };
}
