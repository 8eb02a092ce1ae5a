// The queries that the database's thread loads, for tests that call them directly.
export * from "../../apps/server/src/features/accounts/queries.ts";
export * from "../../apps/server/src/features/classes/queries.ts";
export * from "../../apps/server/src/features/daily/queries.ts";
export * from "../../apps/server/src/features/history/queries.ts";
export * from "../../apps/server/src/features/ladder/queries.ts";
export * from "../../apps/server/src/features/maps/queries.ts";
export * from "../../apps/server/src/features/moderation/queries.ts";
export * from "../../apps/server/src/features/records/queries.ts";
export * from "../../apps/server/src/features/saved-bots/queries.ts";
export * from "../../apps/server/src/features/tournaments/queries.ts";
export { expire } from "../../apps/server/src/platform/records/expire.ts";
export { saveMatch } from "../../apps/server/src/platform/records/save-match.ts";
export { historyOf } from "../../apps/server/src/platform/records/stored-matches.ts";
