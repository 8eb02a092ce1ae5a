import { randomInt } from "node:crypto";
import { type Placer, randomFrom, randomPlacer, type SettingsOffer } from "@zmeika/rules";
import type { Logger } from "pino";
import type { BotPool } from "./bots/bot-pool.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { MapLibrary } from "./maps/map-library.ts";
import type { Moderator } from "./moderation/moderator.ts";
import type { Sanctions } from "./moderation/sanctions.ts";
import type { Limits } from "./operations/limits.ts";
import type { Metrics } from "./operations/metrics.ts";
import type { Identities } from "./players/identities.ts";
import type { NameFilter } from "./players/name-filter.ts";
import type { Archive } from "./records/archive.ts";
import type { Records } from "./records/records.ts";
import { type Clock, systemClock } from "./rooms/clock.ts";
import type { RoomRegistry } from "./rooms/room-registry.ts";
import type { Store } from "./store/store.ts";

/** What rooms take from outside. Tests hand in their own time and chance. */
export interface Services {
  readonly clock: Clock;
  readonly newPlacer: () => Placer;
}

export const systemServices: Services = {
  clock: systemClock,
  // A seed could be found by search from a match's first apples, and would give away the rest.
  newPlacer: () => randomPlacer(randomFrom(randomInt)),
};

/** What the rooms and routes of one server share. */
export interface Context extends Services {
  readonly offer: SettingsOffer;
  readonly maps: MapLibrary;
  readonly limits: Limits;
  readonly cluster: Cluster;
  readonly rooms: RoomRegistry;
  readonly botPool: BotPool;
  readonly records: Records;
  readonly store: Store;
  readonly archive: Archive;
  readonly identities: Identities;
  readonly nameFilter: NameFilter;
  readonly sanctions: Sanctions;
  readonly moderator: Moderator;
  readonly metrics: Metrics;
  readonly log: Logger;
}
