import { type BotCode, type BotVersion, refusalFor, SAVED_BOT_DAYS, type SavedBot } from "@zmeika/protocol";
import { storedCode } from "../../platform/code/code-input.ts";
import { codeCounted, storedBytes } from "../../platform/code/code-space.ts";
import { playerExported } from "../../platform/players/hooks.ts";
import { lockPlayer, subjectOf } from "../../platform/players/player-rows.ts";
import { timePassed } from "../../platform/records/expire.ts";
import {
  type Database,
  DAY_MS,
  deleteRows,
  findRow,
  findRows,
  forUpdate,
  isoTime,
  updateRows,
  write,
} from "../../platform/store/tables.ts";
import { type BotVersionRow, savedBotOf, type SavedBotRow } from "./tables.ts";

export { saveBot } from "./save-bot.ts";

const EXPIRED_AT_ONCE = 100;

/** Listing the bots puts off their expiry. */
export async function savedBotList(db: Database, keyId: string, now: number): Promise<{ bots: SavedBot[] }> {
  const player = await subjectOf(db, keyId);
  const rows = await botsOf(db, player);
  if (rows.some(({ used_at }) => used_at < now - DAY_MS)) {
    // A full disk must not keep a player from their code.
    await write(db, [keyId], (tx) => updateRows(tx, "saved_bots", { player }, { used_at: now })).catch(
      () => undefined,
    );
  }
  return { bots: rows.map(savedBotOf) };
}

export function deleteSavedBot(database: Database, keyId: string, id: string): Promise<void> {
  return write(database, [], async (db) => {
    const player = await lockPlayer(db, keyId);
    if (player) await deleteRows(db, "saved_bots", { player: player.id, id });
  });
}

export async function botVersions(db: Database, keyId: string, bot: string): Promise<BotVersion[]> {
  const rows = await db
    .selectFrom("bot_versions")
    .select(["number", "created_at", "language", "bytes", "conflict"])
    .where("player", "=", await subjectOf(db, keyId))
    .where("bot", "=", bot)
    .orderBy("number", "desc")
    .execute();
  return rows.map(versionOf);
}

export async function botVersion(db: Database, keyId: string, bot: string, number: number): Promise<BotCode> {
  const row = await findRow(db, "bot_versions", { player: await subjectOf(db, keyId), bot, number });
  if (!row) throw refusalFor("versionGone");
  return { language: row.language, code: storedCode(row.code) };
}

function botsOf(db: Database, player: string): Promise<SavedBotRow[]> {
  const query = db.selectFrom("saved_bots").selectAll().where("player", "=", player);
  return query.orderBy("created_at").orderBy("id").execute();
}

function versionOf(row: Omit<BotVersionRow, "player" | "bot" | "code">): BotVersion {
  const { number, language, bytes } = row;
  return { number, at: isoTime(row.created_at), language, bytes, isConflict: row.conflict === 1 };
}

codeCounted.add((db) => storedBytes(db, "saved_bots", "bot_versions"));

timePassed.add(async (db, now) => {
  const unused = db
    .selectFrom("saved_bots")
    .select(["player", "id"])
    .where("used_at", "<", now - SAVED_BOT_DAYS * DAY_MS)
    .limit(EXPIRED_AT_ONCE);
  for (const bot of await forUpdate(db, unused).execute()) await deleteRows(db, "saved_bots", bot);
});

playerExported.add(async (db, keyId) => {
  const player = await subjectOf(db, keyId);
  const versions = (await findRows(db, "bot_versions", { player })).sort((a, b) => b.number - a.number);
  return {
    savedBots: (await botsOf(db, player)).map((row) => ({
      ...savedBotOf(row),
      versions: versions
        .filter(({ bot }) => bot === row.id)
        .map((version) => ({ ...versionOf(version), code: storedCode(version.code) })),
    })),
  };
});
