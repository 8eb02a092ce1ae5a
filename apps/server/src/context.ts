import type { GameMap, SettingsOffer } from "@zmeika/rules";
import type { Logger } from "pino";
import type { BotPool } from "./bots/bot-pool.ts";
import type { Limits } from "./operations/limits.ts";
import type { Metrics } from "./operations/metrics.ts";
import type { RoomRegistry } from "./rooms/room-registry.ts";
import type { Services } from "./services.ts";

/** What the rooms and routes of one server share. */
export interface Context extends Services {
  readonly offer: SettingsOffer;
  readonly maps: readonly GameMap[];
  readonly limits: Limits;
  readonly rooms: RoomRegistry;
  readonly botPool: BotPool;
  readonly metrics: Metrics;
  readonly log: Logger;
}
