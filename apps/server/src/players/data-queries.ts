import type { ListedTournament, Me, OwnMap, Profile, SaidLine } from "@zmeika/protocol";
import { sql } from "kysely";
import { wholeProfileOf } from "../ladder/profile-queries.ts";
import { ownMaps } from "../maps/map-queries.ts";
import { KEPT_MS } from "../store/expire.ts";
import { write } from "../store/open.ts";
import { type Database, isoTime } from "../store/tables.ts";
import { eraseFromTournaments } from "../tournaments/entry-queries.ts";
import { tournamentsOf } from "../tournaments/view-queries.ts";
import { hasBannedBot, meOf, ownedBot, redirectMeasures } from "./account-queries.ts";
import { botsOf, playerByKey } from "./player-rows.ts";

/** All of a player's data but their matches, which are read by the page. */
export interface Export extends Me {
  readonly profiles: readonly (Profile & { readonly createdAt: string })[];
  readonly maps: readonly OwnMap[];
  /** Those that they entered or organised. */
  readonly tournaments: readonly ListedTournament[];
  /** Those that they made. */
  readonly reports: readonly { readonly at: string; readonly name: string; readonly chat: SaidLine[] }[];
}

export async function exportOf(db: Database, keyId: string): Promise<Export> {
  const row = await playerByKey(db, keyId);
  const profiles = [];
  for (const each of row ? [row, ...(await botsOf(db, row.id))] : [])
    profiles.push({ ...(await wholeProfileOf(db, each)), createdAt: isoTime(each.created_at) });
  const reports = await db
    .selectFrom("reports")
    .selectAll()
    .where("reporter", "=", row?.id ?? keyId)
    .execute();
  return {
    ...(await meOf(db, keyId)),
    profiles,
    maps: await ownMaps(db, keyId),
    tournaments: await tournamentsOf(db, row?.id ?? keyId, {
      seesUnlisted: true,
      organised: true,
      most: 1e9,
    }),
    reports: reports.map(({ created_at, name, chat }) => ({
      at: isoTime(created_at),
      name,
      chat: JSON.parse(chat) as SaidLine[],
    })),
  };
}

/** With their bots. Returns the public ids of all that went. */
export function deletePlayer(database: Database, keyId: string): Promise<string[]> {
  return write(database, async (db) => {
    const row = await playerByKey(db, keyId);
    const all = row ? [...(await botsOf(db, row.id)), row] : [{ id: keyId, key_id: keyId }];
    for (const { id, key_id } of all) await erase(db, id, key_id);
    await db
      .insertInto("erasures")
      .values({ player: keyId, erased_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return all.flatMap(({ key_id }) => key_id ?? []);
  });
}

/** As `deletePlayer`; null if there is no such bot of theirs. */
export function deleteBot(
  database: Database,
  ownerKeyId: string,
  name: string,
): Promise<string[] | "banned" | null> {
  return write(database, async (db) => {
    const bot = await ownedBot(db, ownerKeyId, name);
    if (!bot) return null;
    if (await hasBannedBot(db, bot.owner ?? "")) return "banned";
    await erase(db, bot.id, bot.key_id);
    return bot.key_id === null ? [] : [bot.key_id];
  });
}

/** A match stays for the others who played it, with a nameless seat. A sanction stays too, on the key. */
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
    .where(sql<boolean>`not exists (select 1 from tournament_games where match_id = matches.id)`)
    .where(sql<boolean>`not exists (${others} and exists (select 1 from players where id = other.player))`)
    .execute();
  await db
    .updateTable("seats")
    .set({ player: null, name: "Player", unnamed: 1, rating: null, rating_change: null })
    .where("player", "=", subject)
    .execute();
  await db
    .deleteFrom("rivals")
    .where("player", "in", db.selectFrom("rivals").select("rival").where("player", "=", subject))
    .where("rival", "=", subject)
    .execute();
  await eraseFromTournaments(db, subject);
  await db.deleteFrom("blocks").where("player", "=", subject).execute();
  await db.updateTable("blocks").set({ name: "" }).where("blocked", "=", subject).execute();
  await db.deleteFrom("reports").where("reporter", "=", subject).execute();
  await db.deleteFrom("players").where("id", "=", subject).execute();
  if (keyId !== null && keyId !== subject) await redirectMeasures(db, subject, keyId);
}
