export type { ArrangedMatch, MatchPlan } from "./modes/match/arrange-match.ts";
export type { ServerConfig } from "./platform/operations/config.ts";
export { playerIdOf } from "./platform/players/player.ts";
export type { MatchRecord } from "./platform/records/match-record.ts";
export { type RunningServer, startServer } from "./server.ts";
export { claimFile } from "./platform/store/sqlite-claim.ts";
export { GAME_KEPT_SECONDS } from "@zmeika/protocol";
