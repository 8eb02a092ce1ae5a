import { familyOf } from "../../platform/players/player.ts";
import { batched, isAmong } from "../../platform/store/look-up.ts";

/** Holds what the queue needs to know about a named player. */
export interface PairingData {
  readonly rating: number;
  readonly family: string;
  /** Lists the subjects that the player has blocked. */
  readonly blocked: readonly string[];
}

/** Answers with null for a guest. */
export const pairingDataOf = batched<string, PairingData | null>(async (db, keyIds) => {
  const rows = await db
    .selectFrom("players")
    .leftJoin("blocks", "blocks.player", "players.id")
    .selectAll("players")
    .select("blocked")
    .where(isAmong(db, "key_id", keyIds))
    .execute();
  const byKey = new Map<string | null, PairingData & { blocked: string[] }>();
  for (const row of rows) {
    const data = byKey.get(row.key_id) ?? { rating: row.mu, family: familyOf(row), blocked: [] };
    byKey.set(row.key_id, data);
    if (row.blocked !== null) data.blocked.push(row.blocked);
  }
  return keyIds.map((keyId) => byKey.get(keyId) ?? null);
});
