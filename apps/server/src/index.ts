export type { ServerConfig } from "./config.ts";
export { type RunningServer, startServer } from "./server.ts";
export type { ArrangedMatch, MatchPlan } from "./rooms/match-plan.ts";
export { playerIdOf } from "./players/player.ts";
export type { MatchRecord } from "./records/match-record.ts";
