import * as accounts from "./features/accounts/index.ts";
import * as classes from "./features/classes/index.ts";
import * as daily from "./features/daily/index.ts";
import * as history from "./features/history/index.ts";
import * as ladder from "./features/ladder/index.ts";
import * as lobby from "./features/lobby/index.ts";
import * as maps from "./features/maps/index.ts";
import * as moderation from "./features/moderation/index.ts";
import * as records from "./features/records/index.ts";
import * as savedBots from "./features/saved-bots/index.ts";
import * as tournaments from "./features/tournaments/index.ts";
import { type ArrangedMatch, arrangeMatch, type MatchPlan } from "./modes/match/arrange-match.ts";
import * as match from "./modes/match/index.ts";
import * as world from "./modes/world/index.ts";
import type { ServerConfig } from "./platform/operations/config.ts";
import { type Feature, type Services, systemServices } from "./platform/platform.ts";
import type { MatchRecord } from "./platform/records/match-record.ts";
import { serve, type Serving } from "./platform/serve.ts";

/** A feature may use the ones below it. The linter reads their order from here. */
const FEATURES: readonly Feature[] = [
  daily, // The daily challenge
  classes, // A teacher's pupils, their code and their contest
  savedBots, // The bots that named players write in the workshop
  tournaments, // Live tournaments
  records, // The table of classic Snake, best scores and achievements
  ladder, // Ratings, profiles and the queue for rated matches
  moderation, // Blocks, reports and the operator's page
  maps, // Maps that players post
  history, // Stored matches and their replays
  accounts, // A player's name, key, bots and data
  lobby, // The live list of games
];

export interface RunningServer extends Omit<Serving, "platform"> {
  /** Counts the clients that have a seat. */
  playerCount(): number;
  /**
   * Opens a match for these players and no others. It rejects with a `Refusal`.
   * `record` resolves however the match ends, unless the match moves to another process.
   */
  arrangeMatch(plan: MatchPlan): Promise<ArrangedMatch & { readonly record: Promise<MatchRecord> }>;
  /** Calls the listener once for each match that ends in this process. Returns a function that removes it. */
  onRecord(listener: (record: MatchRecord) => void): () => void;
}

/** Colyseus's matchmaker belongs to the process, so one process runs one server at a time. */
export async function startServer(
  config: ServerConfig,
  services: Services = systemServices,
): Promise<RunningServer> {
  const { platform, ...serving } = await serve(config, services, [...FEATURES.toReversed(), match, world]);
  return {
    ...serving,
    playerCount: () => platform.rooms.playerCount,
    async arrangeMatch(plan) {
      const arranged = await arrangeMatch(plan, platform);
      return { ...arranged, record: platform.records.recordOf(arranged.matchId) };
    },
    onRecord: (listener) => platform.records.listen(listener),
  };
}
