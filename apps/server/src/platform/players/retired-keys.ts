import { type Database, deleteRows, findRow, updateRows, upsertRow } from "../store/tables.ts";
import { playerChanged } from "./hooks.ts";
import { playerById, playerByKey } from "./player-rows.ts";
import type { PlayerRow } from "./tables.ts";

const MOST_KEPT = 10;

/**
 * Gives a locked player another key, or none. The old key's public id is remembered, so that its holder can be told,
 * and so that a block or a report still reaches the player. The recovery code ends with the key that it opens.
 */
export async function changeKey(
  db: Database,
  { id, key_id }: PlayerRow,
  keyId: string | null,
): Promise<void> {
  await updateRows(db, "players", { id }, { key_id: keyId });
  await deleteRows(db, "recovery_codes", { player: id });
  if (key_id !== null)
    await upsertRow(db, "retired_keys", { key_id }, { player: id, retired_at: Date.now() });
  for (const old of (await retiredKeysOf(db, [id])).slice(MOST_KEPT))
    await deleteRows(db, "retired_keys", { key_id: old.key_id });
  await playerChanged.call(db, id);
}

/** The newest key comes first. */
export async function retiredKeysOf(
  db: Database,
  players: readonly string[],
): Promise<{ key_id: string; player: string }[]> {
  if (players.length === 0) return [];
  const query = db.selectFrom("retired_keys").select(["key_id", "player"]).where("player", "in", players);
  return query.orderBy("retired_at", "desc").execute();
}

/** Returns the player who had this key, unless somebody has claimed a name with it since. */
export async function formerHolderOf(db: Database, keyId: string): Promise<PlayerRow | undefined> {
  const retired = await findRow(db, "retired_keys", { key_id: keyId });
  return retired && !(await playerByKey(db, keyId)) ? playerById(db, retired.player) : undefined;
}

/** Returns the public id by which the player is known now. A bot without a key is known by its id. */
export async function presentIdOf(db: Database, keyId: string): Promise<string> {
  const holder = await formerHolderOf(db, keyId);
  return holder?.key_id ?? holder?.id ?? keyId;
}
