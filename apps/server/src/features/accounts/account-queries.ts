import { type Me, MOST_BOTS_OWNED, refusalFor } from "@zmeika/protocol";
import { complaintsMoved, guestNamed, playerChanged } from "../../platform/players/hooks.ts";
import {
  blocksOf,
  botsOf,
  isBanned,
  isNameFree,
  newPlayer,
  ownerNameOf,
  playerByKey,
  playerByName,
  rankOf,
  ratedPlayerOf,
  renamePlayer,
} from "../../platform/players/player-rows.ts";
import type { PlayerRow } from "../../platform/players/tables.ts";
import { write } from "../../platform/store/open.ts";
import type { Database } from "../../platform/store/tables.ts";

export async function meOf(db: Database, keyId: string): Promise<Me> {
  const row = await playerByKey(db, keyId);
  const blocks = await blocksOf(db, row?.id ?? keyId);
  if (!row) return { player: keyId, named: null, bots: [], blocks };
  return {
    player: keyId,
    named: { ...ratedPlayerOf(row), rank: await rankOf(db, row), owner: await ownerNameOf(db, row) },
    bots: (await botsOf(db, row.id)).map((bot) => ({ ...ratedPlayerOf(bot), hasKey: bot.key_id !== null })),
    blocks,
  };
}

export interface Claim {
  readonly keyId: string;
  readonly name: string;
  /** Without it, their first rated game tells. */
  readonly bot?: boolean | undefined;
  /** The address has names left for today. */
  readonly mayBeNew: boolean;
  readonly now: number;
}

/** `limit` means that the name would be new, and the address has no names left. */
export type ClaimOutcome = "new" | "renamed" | "limit";

/** A guest becomes a named player, with all that was theirs. A named player is renamed. */
export function claimName(database: Database, claim: Claim): Promise<ClaimOutcome> {
  const { keyId, name, now } = claim;
  return write(database, async (db) => {
    const held = await playerByKey(db, keyId);
    if (!(await isNameFree(db, name, held?.id))) throw refusalFor("nameTaken");
    if (held) {
      await renamePlayer(db, held.id, name);
      return "renamed";
    }
    if (!claim.mayBeNew) return "limit";
    const row = {
      ...newPlayer(name, keyId, now),
      bot: Number(claim.bot ?? false),
      undecided: Number(claim.bot === undefined),
    };
    await db.insertInto("players").values(row).execute();
    await db
      .updateTable("matches")
      .set({ expires_at: null })
      .where("number", "in", db.selectFrom("seats").select("match_number").where("player", "=", keyId))
      .execute();
    await db
      .updateTable("seats")
      .set({ player: row.id, name: "", unnamed: 0 })
      .where("player", "=", keyId)
      .execute();
    await guestNamed.call(db, keyId, row.id);
    await db.updateTable("blocks").set({ player: row.id }).where("player", "=", keyId).execute();
    await moveComplaints(db, keyId, row.id);
    return "new";
  });
}

/** What others hold against a player follows them from one subject to the next. */
export async function moveComplaints(db: Database, from: string, to: string): Promise<void> {
  // A key that was replaced and then taken back may have gathered its own meanwhile.
  await db
    .deleteFrom("blocks")
    .where("blocked", "=", to)
    .where("player", "in", db.selectFrom("blocks").select("player").where("blocked", "=", from))
    .execute();
  await db.updateTable("blocks").set({ blocked: to }).where("blocked", "=", from).execute();
  await complaintsMoved.call(db, from, to);
  await db.updateTable("acts").set({ player: to }).where("player", "=", from).execute();
}

/** The old key is a stranger from then on. */
export function replaceKey(database: Database, keyId: string, newKeyId: string): Promise<void> {
  return write(database, async (db) => {
    const row = await playerByKey(db, keyId);
    if (!row) throw refusalFor("nameNeeded");
    if (await playerByKey(db, newKeyId)) throw refusalFor("keyInUse");
    await db.updateTable("players").set({ key_id: newKeyId }).where("id", "=", row.id).execute();
    await playerChanged.call(db, row.id);
  });
}

export function addBot(
  database: Database,
  ownerKeyId: string,
  { keyId, name, mayBeNew, now }: Omit<Claim, "bot">,
): Promise<ClaimOutcome> {
  return write(database, async (db) => {
    const owner = await playerByKey(db, ownerKeyId);
    if (!owner) throw refusalFor("nameNeeded");
    if (owner.bot) throw refusalFor("botCannotOwnBots");
    if ((await botsOf(db, owner.id)).length >= MOST_BOTS_OWNED)
      throw refusalFor("tooManyOwnBots", { most: MOST_BOTS_OWNED });
    await checkNoBotIsBanned(db, owner.id);
    if (!(await isNameFree(db, name))) throw refusalFor("nameTaken");
    if (!mayBeNew) return "limit";
    await db
      .insertInto("players")
      .values({ ...newPlayer(name, keyId, now), bot: 1, owner: owner.id })
      .execute();
    await db.updateTable("players").set({ undecided: 0 }).where("id", "=", owner.id).execute();
    return "new";
  });
}

/** Null revokes the key. Returns the public ids that no longer count. */
export function setBotKey(
  database: Database,
  ownerKeyId: string,
  name: string,
  keyId: string | null,
): Promise<string[]> {
  return write(database, async (db) => {
    const bot = await ownedBot(db, ownerKeyId, name);
    await db.updateTable("players").set({ key_id: keyId }).where("id", "=", bot.id).execute();
    await playerChanged.call(db, bot.id);
    return bot.key_id === null ? [] : [bot.key_id];
  });
}

/** A new bot, or the old one made anew, would be a way round that ban. */
export async function checkNoBotIsBanned(db: Database, owner: string): Promise<void> {
  const banned = db.selectFrom("players").select("id").where("owner", "=", owner).where(isBanned());
  if (await banned.executeTakeFirst()) throw refusalFor("ownBotBanned");
}

export async function ownedBot(db: Database, ownerKeyId: string, name: string): Promise<PlayerRow> {
  const owner = await playerByKey(db, ownerKeyId);
  const bot = await playerByName(db, name);
  if (owner && bot?.owner === owner.id) return bot;
  throw refusalFor("noSuchOwnBot");
}
