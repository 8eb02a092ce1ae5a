import type { Kysely } from "kysely";

// Times are milliseconds, and yes or no is 1 or 0: both engines read those back alike.
// A subject is a named player's `players.id`, which outlasts their keys, or else a guest's public id.

/** Each folder that owns tables adds them to this interface. */
export interface Tables {
  zmeika_schema: { version: number };
}

export type Database = Kysely<Tables>;

export const DAY_MS = 86_400_000;

export function isoTime(ms: number): string {
  return new Date(ms).toISOString();
}
