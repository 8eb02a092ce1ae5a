import {
  MAX_SAVED_BYTES,
  MOST_BOT_VERSIONS,
  MOST_SAVED_BOTS,
  refusalFor,
  type SaveReply,
} from "@zmeika/protocol";
import * as z from "zod";
import { botShape, checkUpload } from "../../platform/code/code-input.ts";
import { type CodeSpace, ROW_BYTES, type Stored, takeCodeSpace } from "../../platform/code/code-space.ts";
import { lockPlayer } from "../../platform/players/player-rows.ts";
import { type Database, deleteRows, findRow, upsertRow, write } from "../../platform/store/tables.ts";
import { type BotVersionRow, savedBotOf } from "./tables.ts";

const saveShape = botShape.extend({ revision: z.int().min(0), keepVersion: z.boolean().default(false) });

interface Save {
  readonly keyId: string;
  readonly id: string;
  readonly body: Uint8Array | undefined;
}

type Code = Pick<BotVersionRow, "language" | "code">;

/** A stale write leaves the bot as it is, and its code becomes a version. */
export async function saveBot(
  database: Database,
  { keyId, id, body }: Save,
  space: CodeSpace,
  now: number,
): Promise<Stored<SaveReply>> {
  const { name, language, keepVersion, ...request } = checkUpload(saveShape, body);
  const code = Buffer.from(request.code);
  const sent = { language, code, bytes: code.length };
  return write(database, [], async (db) => {
    const player = (await lockPlayer(db, keyId))?.id;
    if (!player) throw refusalFor("nameNeeded");
    const bots = await db.selectFrom("saved_bots").select("bytes").where("player", "=", player).execute();
    const old = await findRow(db, "saved_bots", { player, id });
    if (!old && bots.length >= MOST_SAVED_BOTS)
      throw refusalFor("tooManySavedBots", { most: MOST_SAVED_BOTS });

    const isChange = old?.name !== name || !isSameCode(old, sent);
    const newer = old && isChange && old.revision !== request.revision ? savedBotOf(old) : null;
    // A first revision is the time, so that no page knows the revision of a bot that was deleted and made again.
    const revision = old ? old.revision + Number(isChange && !newer) : now;
    let grown = 0;
    if (isChange && !newer) {
      const times = { created_at: old?.created_at ?? now, saved_at: now, used_at: now };
      await upsertRow(db, "saved_bots", { player, id }, { name, revision, ...times, ...sent });
      grown += sent.bytes - (old ? old.bytes : -ROW_BYTES);
    }
    const room = MAX_SAVED_BYTES - grown - bots.reduce((sum, { bytes }) => sum + bytes + ROW_BYTES, 0);
    if (keepVersion || newer)
      grown += await addVersion(db, { player, bot: id, created_at: now, conflict: Number(!!newer), ...sent });
    if (grown > 0) grown -= await dropOldVersions(db, player, room);
    await takeCodeSpace(db, grown, space);
    return { reply: { revision, newer }, grown };
  });
}

function isSameCode(stored: Code, sent: Code): boolean {
  return stored.language === sent.language && sent.code.equals(Buffer.from(stored.code));
}

/** Returns the bytes that were added. */
async function addVersion(db: Database, version: Omit<BotVersionRow, "number">): Promise<number> {
  const newest = await db
    .selectFrom("bot_versions")
    .selectAll()
    .where("player", "=", version.player)
    .where("bot", "=", version.bot)
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
  if (newest && isSameCode(newest, version)) return 0;
  await db
    .insertInto("bot_versions")
    .values({ ...version, number: (newest?.number ?? 0) + 1 })
    .execute();
  return version.bytes + ROW_BYTES;
}

/** Keeps the newest of a player's versions that fit the room and their bot's list. Returns the bytes that were freed. */
async function dropOldVersions(db: Database, player: string, room: number): Promise<number> {
  const versions = await db
    .selectFrom("bot_versions")
    .select(["bot", "number", "bytes"])
    .where("player", "=", player)
    .orderBy("created_at", "desc")
    .orderBy("number", "desc")
    .execute();
  const counts = new Map<string, number>();
  let left = room;
  let freed = 0;
  for (const { bot, number, bytes } of versions) {
    const count = (counts.get(bot) ?? 0) + 1;
    counts.set(bot, count);
    if (count <= MOST_BOT_VERSIONS && (left -= bytes + ROW_BYTES) >= 0) continue;
    await deleteRows(db, "bot_versions", { player, bot, number });
    freed += bytes + ROW_BYTES;
  }
  return freed;
}
