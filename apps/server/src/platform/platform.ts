import { randomInt } from "node:crypto";
import type { Overview } from "@zmeika/protocol";
import { type Placer, randomFrom, randomPlacer } from "@zmeika/rules";
import type { Router } from "express";
import type { Logger } from "pino";
import type { BotPool } from "./bots/bot-pool.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { ClientAddresses } from "./net/client-address.ts";
import type { ServerConfig } from "./operations/config.ts";
import type { Hook } from "./operations/hook.ts";
import type { Limits } from "./operations/limits.ts";
import type { Metrics } from "./operations/metrics.ts";
import type { Identities } from "./players/identities.ts";
import type { NameFilter } from "./players/name-filter.ts";
import type { Sanctions } from "./players/sanctions.ts";
import type { Archive } from "./records/archive.ts";
import type { Records } from "./records/records.ts";
import { type Clock, systemClock } from "./rooms/clock.ts";
import type { GameMaps } from "./rooms/game-maps.ts";
import type { RoomType } from "./rooms/matchmaking.ts";
import type { RoomRegistry } from "./rooms/room-registry.ts";
import type { Store } from "./store/store.ts";

/** Time and chance. Tests hand in their own. */
export interface Services {
  readonly clock: Clock;
  readonly newPlacer: () => Placer;
}

export const systemServices: Services = {
  clock: systemClock,
  // A seed could be found by search from a match's first apples, and would give away the rest.
  newPlacer: () => randomPlacer(randomFrom(randomInt)),
};

/** What the platform offers. Only a feature's `index.ts` sees all of it, and hands on the parts that are needed. */
export interface Platform extends Services {
  readonly config: ServerConfig;
  readonly limits: Limits;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly cluster: Cluster;
  readonly addresses: ClientAddresses;
  readonly store: Store;
  readonly botPool: BotPool;
  readonly identities: Identities;
  readonly nameFilter: NameFilter;
  readonly sanctions: Sanctions;
  readonly records: Records;
  readonly archive: Archive;
  readonly rooms: RoomRegistry;
  readonly maps: GameMaps;
  /** The operator searches the server. Each listener adds what it finds. */
  readonly operatorSearch: Hook<[search: string], Partial<Overview>>;
}

/** What the `index.ts` of a feature or of a mode exports. */
export interface Feature {
  /** The name of its folder, if that has a `queries.ts` for the database's thread. */
  readonly queriesIn?: string;
  create(platform: Platform): FeatureParts;
}

/** What a feature or a mode adds to the server. */
export interface FeatureParts {
  /** By the name that clients ask for. */
  readonly rooms?: Readonly<Record<string, RoomType>>;
  /** Routes under `/api`. A request's body has been parsed as JSON. */
  readonly api?: Router;
  /** Routes under `/api` that read the body themselves. */
  readonly uploads?: Router;
  /** Routes under `/monitor`, behind the operator's password. */
  readonly operatorRoutes?: Router;
  /** Called once matchmaking is up, and before anybody can join. */
  start?(): Promise<void>;
  /** Called when the server stops taking new games. */
  drain?(): Promise<void>;
  stop?(): Promise<void> | void;
}
