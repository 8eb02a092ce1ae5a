import type { Me } from "@zmeika/protocol";
import { sql } from "kysely";
import { playerErased, playerExported } from "../../platform/players/hooks.ts";
import { botsOf, playerByKey } from "../../platform/players/player-rows.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import { type Database, deleteRows, updateRows, write } from "../../platform/store/tables.ts";
import { checkNoBotIsBanned, meOf, moveComplaints, ownedBot } from "./account-queries.ts";

/** Returns all of a player's data except their matches, which are read page by page. */
export async function exportOf(db: Database, keyId: string): Promise<Me> {
  return { ...(await meOf(db, keyId)), ...(await playerExported.collect(db, keyId)) };
}

/** Deletes a player and their bots. Returns the public ids of all who were deleted. */
export function deletePlayer(database: Database, keyId: string): Promise<string[]> {
  return write(database, async (db) => {
    const row = await playerByKey(db, keyId);
    const all = row ? [...(await botsOf(db, row.id)), row] : [{ id: keyId, key_id: keyId }];
    for (const { id, key_id } of all) await erase(db, id, key_id);
    const erasure = { player: keyId, erased_at: Date.now() };
    await db
      .insertInto("erasures")
      .values(erasure)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return all.flatMap(({ key_id }) => key_id ?? []);
  });
}

/** Returns the bot's public id, if it had a key. */
export function deleteBot(database: Database, ownerKeyId: string, name: string): Promise<string[]> {
  return write(database, async (db) => {
    const bot = await ownedBot(db, ownerKeyId, name);
    await checkNoBotIsBanned(db, bot.owner ?? "");
    await erase(db, bot.id, bot.key_id);
    return bot.key_id === null ? [] : [bot.key_id];
  });
}

/** A match stays for its other players, with a nameless seat. A sanction stays too, and applies to the key. */
async function erase(db: Database, subject: string, keyId: string | null): Promise<void> {
  const played = db.selectFrom("seats").select("match_number").where("player", "=", subject);
  const others = sql`select 1 from seats as other where other.match_number = matches.number and other.player != ${subject}`;
  await db
    .deleteFrom("matches")
    .where("number", "in", played)
    .where(sql<boolean>`not exists (${others} and other.kind != 'server-bot')`)
    .execute();
  await db
    .updateTable("matches")
    .set((eb) => ({ expires_at: eb("finished_at", "+", KEPT_MS) }))
    .where("number", "in", played)
    .where("rated", "=", 0)
    .where(sql<boolean>`not exists (${others} and exists (select 1 from players where id = other.player))`)
    .execute();
  const nameless = { player: null, name: "Player", unnamed: 1, rating: null, rating_change: null };
  await updateRows(db, "seats", { player: subject }, nameless);
  await playerErased.call(db, subject);
  await deleteRows(db, "blocks", { player: subject });
  await updateRows(db, "blocks", { blocked: subject }, { name: "" });
  await deleteRows(db, "players", { id: subject });
  if (keyId !== null && keyId !== subject) await moveComplaints(db, subject, keyId);
}
