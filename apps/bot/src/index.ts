export { runArena } from "./arena/run-arena.ts";
export { runBot } from "./live/run-bot.ts";
export { askBrain, type Moment, viewIn } from "./records/examine.ts";
export { runTournament } from "./tournament/run-tournament.ts";
export type { OfflineCommand } from "./offline/offline-command.ts";
