import { refusalFor } from "@zmeika/protocol";
import { sql } from "kysely";
import { playerErased, playerExported } from "../../platform/players/hooks.ts";
import { playerByKey } from "../../platform/players/player-rows.ts";
import { formerHolderOf, retiredKeysOf } from "../../platform/players/retired-keys.ts";
import type { PlayerRow } from "../../platform/players/tables.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import { LOCK_WAIT_MS } from "../../platform/store/engines.ts";
import { SUBJECT_COLUMNS } from "../../platform/store/migrations.ts";
import { type Database, deleteRows, forUpdate, updateRows, write } from "../../platform/store/tables.ts";
import { checkNoBotIsBanned, lockOwnedBot, lockWithBots, moveComplaints } from "./account-queries.ts";
import { type AccountData, accountDataOf } from "./me-queries.ts";

/** Returns all of a player's data except their matches, which are read page by page. */
export async function exportOf(db: Database, keyId: string): Promise<AccountData> {
  const account = await accountDataOf(db, keyId, await playerByKey(db, keyId));
  return { ...account, ...(await playerExported.collect(db, keyId)) };
}

/**
 * Deletes a player and their bots, and returns their present and former public ids. A named player's former key
 * deletes only what it has stored as a guest, and is then refused, because that player's data stays.
 */
export async function deletePlayer(database: Database, keyId: string): Promise<string[]> {
  const players = await write(database, [], async (db) => {
    const named = await lockWithBots(db, keyId);
    const ids = named.length === 0 ? [keyId] : await publicIdsOf(db, named);
    for (const { id, key_id } of named) await erase(db, id, key_id);
    const isKnown = named.length === 0 && (await isMentioned(db, keyId));
    if (isKnown) await erase(db, keyId, keyId);
    const erasure = { player: keyId, erased_at: Date.now() };
    await db
      .insertInto("erasures")
      .values(erasure)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return isKnown && (await formerHolderOf(db, keyId)) ? null : ids;
  });
  if (!players) throw refusalFor("keyRetired");
  return players;
}

async function publicIdsOf(db: Database, players: readonly PlayerRow[]): Promise<string[]> {
  const retired = await retiredKeysOf(
    db,
    players.map(({ id }) => id),
  );
  return [...players, ...retired].flatMap(({ key_id }) => key_id ?? []);
}

/** Moves SQLite's write-ahead log into the main file, and empties the log. Returns false if a reader prevents that. */
export function emptyLog(database: Database): Promise<boolean> {
  return database.connection().execute(async (db) => {
    // A backup can read for minutes, and no other query runs while this one waits.
    await sql`pragma busy_timeout = 100`.execute(db);
    try {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
      return rows[0]?.busy === 0;
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(LOCK_WAIT_MS)}`.execute(db);
    }
  });
}

/** Anybody can make up a key, so one query finds out that a guest has nothing to erase. */
async function isMentioned(db: Database, subject: string): Promise<boolean> {
  const mentions = [
    ...SUBJECT_COLUMNS.filter(([table]) => table !== "erasures"),
    ["retired_keys", "key_id"] as const,
  ].map(
    ([table, column]) =>
      sql`exists (select 1 from ${sql.table(table)} where ${sql.ref(column)} = ${subject})`,
  );
  const { rows } = await sql`select 1 as found where ${sql.join(mentions, sql` or `)}`.execute(db);
  return rows.length > 0;
}

/** Returns the bot's present and former public ids. */
export function deleteBot(database: Database, ownerKeyId: string, name: string): Promise<string[]> {
  return write(database, [], async (db) => {
    const bot = await lockOwnedBot(db, ownerKeyId, name);
    await checkNoBotIsBanned(db, bot.owner ?? "");
    const players = await publicIdsOf(db, [bot]);
    await erase(db, bot.id, bot.key_id);
    return players;
  });
}

/** A match stays for its other players, with a nameless seat. A sanction stays too, and applies to the key. */
async function erase(db: Database, subject: string, keyId: string | null): Promise<void> {
  const played = db.selectFrom("seats").select("match_number").where("player", "=", subject);
  // What becomes of a match depends on its other players, who may be claiming a name or leaving at this moment.
  const matches = db.selectFrom("matches").select("number").where("number", "in", played).orderBy("number");
  await db
    .selectFrom(forUpdate(db, matches).as("locked"))
    .select((eb) => eb.fn.countAll().as("count"))
    .execute();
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
