import { MOST_BLOCKS, MOST_BOTS_OWNED, refusalFor } from "@zmeika/protocol";
import { complaintsMoved, guestNamed } from "../../platform/players/hooks.ts";
import {
  botsOf,
  isBanned,
  isNameFree,
  lockPlayer,
  lockPlayerRows,
  newPlayer,
  playerByKey,
  playerByName,
  renamePlayer,
} from "../../platform/players/player-rows.ts";
import { changeKey } from "../../platform/players/retired-keys.ts";
import type { PlayerRow } from "../../platform/players/tables.ts";
import {
  type Database,
  deleteRows,
  findRows,
  lockNames,
  putRows,
  updateRows,
  write,
} from "../../platform/store/tables.ts";

export interface Claim {
  readonly keyId: string;
  readonly name: string;
  /** If this is left out, the player's first rated game decides whether they are a bot. */
  readonly bot?: boolean | undefined;
  /** The address may still claim a new name today. */
  readonly mayBeNew: boolean;
  readonly now: number;
}

/** `limit` means that the name would be new, and the address has no names left. */
export type ClaimOutcome = "new" | "renamed" | "limit";

/** Turns a guest into a named player, who keeps all the guest's data. A named player is only renamed. */
export function claimName(database: Database, claim: Claim): Promise<ClaimOutcome> {
  const { keyId, name, now } = claim;
  return write(database, [], async (db) => {
    const current = await lockPlayer(db, keyId);
    // If two players claim a free name at once, its unique index stops the second, whose task then runs again.
    if (!(await isNameFree(db, name, current?.id))) throw refusalFor("nameTaken");
    if (current) {
      await renamePlayer(db, current.id, name);
      return "renamed";
    }
    if (!claim.mayBeNew) return "limit";
    const row = {
      ...newPlayer(name, keyId, now),
      bot: Number(claim.bot ?? false),
      undecided: Number(claim.bot === undefined),
    };
    await db.insertInto("players").values(row).execute();
    await moveGuestData(db, keyId, row.id);
    await moveComplaints(db, keyId, row.id);
    return "new";
  });
}

/**
 * Gives a named player the data of a guest whose key they have shown too. Another name's key changes nothing. The
 * complaints stay with the guest, who may be somebody else at a shared computer.
 */
export function takeGuest(database: Database, keyId: string, guestKeyId: string): Promise<void> {
  return write(database, [keyId, guestKeyId], async (db) => {
    const rows = await lockPlayerRows(db, [], [keyId, guestKeyId]);
    const own = rows.find(({ key_id }) => key_id === keyId);
    if (!own) throw refusalFor("nameNeeded");
    if (!rows.some(({ key_id }) => key_id === guestKeyId)) await moveGuestData(db, guestKeyId, own.id);
  });
}

async function moveGuestData(db: Database, keyId: string, id: string): Promise<void> {
  await db
    .updateTable("matches")
    .set({ expires_at: null })
    .where("number", "in", db.selectFrom("seats").select("match_number").where("player", "=", keyId))
    .execute();
  await updateRows(db, "seats", { player: keyId }, { player: id, name: "", unnamed: 0 });
  await guestNamed.call(db, keyId, id);
  const own = (await findRows(db, "blocks", { player: id })).map(({ blocked }) => blocked);
  const added = (await findRows(db, "blocks", { player: keyId })).filter(
    ({ blocked }) => !own.includes(blocked),
  );
  const rows = added.slice(0, MOST_BLOCKS - own.length).map((block) => ({ ...block, player: id }));
  await deleteRows(db, "blocks", { player: keyId });
  await putRows(db, { table: "blocks", rows });
  await deleteRows(db, "blocks", { player: id, blocked: id });
}

/** Moves the blocks, reports and sanctions against a player from one subject to another. */
export async function moveComplaints(db: Database, from: string, to: string): Promise<void> {
  // A player who replaced a key and then took it back may have been blocked under both subjects.
  await db
    .deleteFrom("blocks")
    .where("blocked", "=", to)
    .where("player", "in", db.selectFrom("blocks").select("player").where("blocked", "=", from))
    .execute();
  await updateRows(db, "blocks", { blocked: from }, { blocked: to });
  await complaintsMoved.call(db, from, to);
  await updateRows(db, "acts", { player: from }, { player: to });
}

/** After this call, the old key belongs to a guest with no data. */
export function replaceKey(database: Database, keyId: string, newKeyId: string): Promise<void> {
  return write(database, [keyId, newKeyId], async (db) => {
    const [row] = await lockPlayerRows(db, [], [keyId]);
    if (!row) throw refusalFor("nameNeeded");
    if (await playerByKey(db, newKeyId)) throw refusalFor("keyInUse");
    await changeKey(db, row, newKeyId);
  });
}

export function addBot(
  database: Database,
  ownerKeyId: string,
  { keyId, name, mayBeNew, now }: Omit<Claim, "bot">,
): Promise<ClaimOutcome> {
  return write(database, [], async (db) => {
    const owner = await lockPlayer(db, ownerKeyId);
    if (!owner) throw refusalFor("nameNeeded");
    if (owner.bot) throw refusalFor("botCannotOwnBots");
    if ((await botsOf(db, owner.id)).length >= MOST_BOTS_OWNED)
      throw refusalFor("tooManyOwnBots", { most: MOST_BOTS_OWNED });
    await checkNoBotIsBanned(db, owner.id);
    if (!(await isNameFree(db, name))) throw refusalFor("nameTaken");
    if (!mayBeNew) return "limit";
    const bot = { ...newPlayer(name, keyId, now), bot: 1, owner: owner.id };
    await db.insertInto("players").values(bot).execute();
    await updateRows(db, "players", { id: owner.id }, { undecided: 0 });
    return "new";
  });
}

/** Sets a bot's key, or revokes it if `keyId` is null. Returns the public ids that are no longer valid. */
export function setBotKey(
  database: Database,
  ownerKeyId: string,
  name: string,
  keyId: string | null,
): Promise<string[]> {
  return write(database, [], async (db) => {
    const bot = await lockOwnedBot(db, ownerKeyId, name);
    await changeKey(db, bot, keyId);
    return bot.key_id === null ? [] : [bot.key_id];
  });
}

/** An owner could avoid a bot's ban by adding a new bot, or by deleting the bot and adding it again. */
export async function checkNoBotIsBanned(db: Database, owner: string): Promise<void> {
  const banned = db.selectFrom("players").select("id").where("owner", "=", owner).where(isBanned());
  if (await banned.executeTakeFirst()) throw refusalFor("ownBotBanned");
}

/** Locks the holder of a key as `lockPlayer` does, together with their bots. The bots come first in the list. */
export async function lockWithBots(db: Database, keyId: string): Promise<PlayerRow[]> {
  // While the key is locked, no bot can be added.
  await lockNames(db, [keyId]);
  const holder = await playerByKey(db, keyId);
  if (!holder) return [];
  const ids = [...(await botsOf(db, holder.id)), holder].map(({ id }) => id);
  const rows = await lockPlayerRows(db, ids);
  // If the holder is a bot, its owner may have taken the key away meanwhile.
  if (!rows.some(({ key_id }) => key_id === keyId)) return [];
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function lockOwnedBot(db: Database, ownerKeyId: string, name: string): Promise<PlayerRow> {
  const bots = (await lockWithBots(db, ownerKeyId)).slice(0, -1);
  const named = await playerByName(db, name);
  const bot = bots.find(({ id }) => id === named?.id);
  if (!bot) throw refusalFor("noSuchOwnBot");
  return bot;
}
