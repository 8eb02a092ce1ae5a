import type { SettingsOffer } from "@zmeika/rules";
import type { BotPool } from "./bots/bot-pool.ts";
import type { Services } from "./services.ts";

/** What the rooms and routes of one server share. */
export interface Context extends Services {
  readonly offer: SettingsOffer;
  readonly botPool: BotPool;
}
