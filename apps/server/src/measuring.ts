// The benchmarks use this file to use parts of the server, such as the database, without playing matches.
import { pino } from "pino";
import "./features/ladder/queries.ts";
import "./features/records/queries.ts";
import "./features/tournaments/queries.ts";
import "./platform/checkpoints/queries.ts";
import { DEFAULT_LIMITS } from "./platform/operations/limits.ts";
import type { Metrics } from "./platform/operations/metrics.ts";
import { newPlayer } from "./platform/players/player-rows.ts";
import { type Player, playerIdOf } from "./platform/players/player.ts";
import { Archive } from "./platform/records/archive.ts";
import { expire } from "./platform/records/expire.ts";
import type { MatchRecord } from "./platform/records/match-record.ts";
import { saveMatch } from "./platform/records/save-match.ts";
import type { Store } from "./platform/store/store.ts";
import { type Database, putRows } from "./platform/store/tables.ts";

export { claimTournaments } from "./features/tournaments/driver-queries.ts";
export { quickTag, tagsOf } from "./modes/match/admission.ts";
export type { Entry, Wish } from "./platform/directory/directory.ts";
export { rankOfGame } from "./platform/directory/listings.ts";
export { RedisDirectory } from "./platform/directory/redis-directory.ts";
export { SERVER_ITSELF } from "./platform/net/address-counts.ts";
export { NameFilter } from "./platform/players/name-filter.ts";
export type { Player } from "./platform/players/player.ts";
export type { MatchRecord } from "./platform/records/match-record.ts";
export { openDatabase } from "./platform/store/open.ts";
export type { Database } from "./platform/store/tables.ts";

const PLAYERS_AT_ONCE = 1000;

/** Returns a server's `Archive`. Its queries run on the caller's thread, so that one process can stand for many. */
export function archiveOn(
  db: Database,
  onSaved: (ids: readonly string[]) => void = () => undefined,
): Archive {
  const queries = {
    expire: expire.bind(null, db),
    saveMatch: async (...records: MatchRecord[]): Promise<(number | null)[]> => {
      const sizes = await saveMatch(db, ...records);
      onSaved(records.map(({ id }) => id));
      return sizes;
    },
  };
  return new Archive({
    store: { exists: true, queries: () => queries } as unknown as Store,
    limits: DEFAULT_LIMITS,
    metrics: { resultHandled: () => undefined } as unknown as Metrics,
    log: pino({ level: "warn" }),
  });
}

/** Adds new named players, and returns them as a room knows them. */
export async function addPlayers(db: Database, count: number): Promise<Player[]> {
  const rows = Array.from({ length: count }, () => {
    const keyId = playerIdOf(undefined);
    return newPlayer(keyId, keyId, Date.now());
  });
  for (let first = 0; first < count; first += PLAYERS_AT_ONCE)
    await putRows(db, { table: "players", rows: rows.slice(first, first + PLAYERS_AT_ONCE) });
  return rows.map(({ id, name }) => ({
    id: name,
    kind: "person",
    account: { id, family: id, isPerson: true },
  }));
}
