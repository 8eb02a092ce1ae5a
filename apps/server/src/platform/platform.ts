import { randomInt } from "node:crypto";
import type { Overview } from "@zmeika/protocol";
import { type Placer, randomFrom, randomPlacer } from "@zmeika/rules";
import type { Router } from "express";
import type { Logger } from "pino";
import type { BotPool } from "./bots/bot-pool.ts";
import type { Checkpoints } from "./checkpoints/checkpoints.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { CodeUploads } from "./code/code-uploads.ts";
import type { Listings } from "./directory/listings.ts";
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
import type { Presets } from "./rooms/presets.ts";
import type { RoomFinder } from "./rooms/room-finder.ts";
import type { RoomRegistry } from "./rooms/room-registry.ts";
import type { Store } from "./store/store.ts";

/** Provides time and randomness. Tests pass their own. */
export interface Services {
  readonly clock: Clock;
  readonly newPlacer: () => Placer;
}

export const systemServices: Services = {
  clock: systemClock,
  // No seed is used, because a player could work it out from the first apples and predict the rest.
  newPlacer: () => randomPlacer(randomFrom(randomInt)),
};

/** Holds all that the platform offers. Only a feature's `index.ts` sees all of it, and passes on the needed parts. */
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
  readonly listings: Listings;
  readonly finder: RoomFinder;
  readonly checkpoints: Checkpoints;
  readonly maps: GameMaps;
  readonly presets: Presets;
  readonly codeUploads: CodeUploads;
  /** This is called when the operator searches the server. Each listener adds what it finds. */
  readonly operatorSearch: Hook<[search: string], Partial<Overview>>;
}

/** The `index.ts` of a feature or of a mode exports these members. */
export interface Feature {
  /** This is the name of the feature's folder, if the folder has a `queries.ts` for the database's thread. */
  readonly queriesIn?: string;
  /** This is the same name, if the folder has a `look-ups.ts`. */
  readonly lookUpsIn?: string;
  create(platform: Platform): FeatureParts;
}

/** A feature or a mode adds these parts to the server. */
export interface FeatureParts {
  /** The key is the name that clients ask for. */
  readonly rooms?: Readonly<Record<string, RoomType>>;
  /** These routes are mounted under `/api`. A request's body has been parsed as JSON. */
  readonly api?: Router;
  /** These routes are mounted under `/api`, and read the body themselves. */
  readonly uploads?: Router;
  /** These are like `uploads`, but have a limit of their own in place of the one on changes. */
  readonly selfLimited?: Router;
  /** These routes are mounted under `/monitor`, behind the operator's password. */
  readonly operatorRoutes?: Router;
  /** This is called when matchmaking has started, and before anybody can join. */
  start?(): Promise<void> | void;
  /** This is called when the server stops taking new games. */
  drain?(): Promise<void>;
  stop?(): Promise<void> | void;
}
