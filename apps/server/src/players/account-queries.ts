import { type Me, MOST_BOTS_OWNED } from "@zmeika/protocol";
import { blocksOf } from "../moderation/report-queries.ts";
import { write } from "../store/open.ts";
import type { Database, PlayerRow } from "../store/tables.ts";
import { reassignEntries } from "../tournaments/entry-queries.ts";
import { touchEntered } from "../tournaments/tournament-rows.ts";
import { areAlike, keysOf } from "./name-keys.ts";
import { numberedName } from "./names.ts";
import {
  botsOf,
  familyOf,
  isBanned,
  isNameFree,
  newPlayer,
  ownerNameOf,
  playerByKey,
  playerByName,
  rankOf,
  ratedPlayerOf,
} from "./player-rows.ts";
import type { Account } from "./player.ts";

/** More than the people of one room who ever want the same name. */
const COPIES = 16;

export interface Identity {
  readonly named: { readonly account: Account; readonly name: string; readonly bot: boolean } | null;
  /** Of the name and its numbered copies, those that belong to others. */
  readonly reserved: readonly string[];
}

export async function identify(db: Database, keyId: string, wanted: string): Promise<Identity> {
  const row = await playerByKey(db, keyId);
  const named = row ? { account: accountOf(row), name: row.name, bot: row.bot === 1 } : null;
  const name = row?.name ?? wanted;
  if (name === "") return { named, reserved: [] };
  const copies = Array.from({ length: COPIES }, (_, index) => (index ? numberedName(name, index + 1) : name));
  const keys = copies.map(keysOf);
  const claimed = await db
    .selectFrom("players")
    .select(["look_key", "case_key"])
    .where("id", "!=", row?.id ?? "")
    .where((eb) =>
      eb.or(
        (["look_key", "case_key"] as const).map((column) =>
          eb(
            column,
            "in",
            keys.map((key) => key[column]),
          ),
        ),
      ),
    )
    .execute();
  return { named, reserved: copies.filter((copy) => claimed.some((other) => areAlike(other, keysOf(copy)))) };
}

function accountOf(row: PlayerRow): Account {
  return { id: row.id, family: familyOf(row), isPerson: row.bot === 0 && row.undecided === 0 };
}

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

/** A guest becomes a named player, with all that was theirs. A named player is renamed. */
export function claimName(database: Database, claim: Claim): Promise<"new" | "renamed" | "taken" | "limit"> {
  const { keyId, name, now } = claim;
  return write(database, async (db) => {
    const held = await playerByKey(db, keyId);
    if (!(await isNameFree(db, name, held?.id))) return "taken";
    if (held) {
      await rename(db, held.id, name);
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
    await reassignEntries(db, keyId, { player: row.id, name: "", unnamed: 0 });
    await db.updateTable("blocks").set({ player: row.id }).where("player", "=", keyId).execute();
    await db.updateTable("reports").set({ reporter: row.id }).where("reporter", "=", keyId).execute();
    await redirectMeasures(db, keyId, row.id);
    return "new";
  });
}

export async function rename(db: Database, id: string, name: string): Promise<void> {
  await db
    .updateTable("players")
    .set({ name, ...keysOf(name) })
    .where("id", "=", id)
    .execute();
  await touchEntered(db, id);
}

/** What others hold against a player follows them from one subject to the next. */
export async function redirectMeasures(db: Database, from: string, to: string): Promise<void> {
  // A key that was replaced and then taken back may have gathered its own meanwhile.
  await db
    .deleteFrom("blocks")
    .where("blocked", "=", to)
    .where("player", "in", db.selectFrom("blocks").select("player").where("blocked", "=", from))
    .execute();
  await db.deleteFrom("reports").where("player", "=", to).execute();
  await db.updateTable("blocks").set({ blocked: to }).where("blocked", "=", from).execute();
  await db.updateTable("reports").set({ player: to }).where("player", "=", from).execute();
  await db.updateTable("acts").set({ player: to }).where("player", "=", from).execute();
}

/** The old key is a stranger from then on. */
export function replaceKey(
  database: Database,
  keyId: string,
  newKeyId: string,
): Promise<"done" | "guest" | "taken"> {
  return write(database, async (db) => {
    const row = await playerByKey(db, keyId);
    if (!row) return "guest";
    if (await playerByKey(db, newKeyId)) return "taken";
    await db.updateTable("players").set({ key_id: newKeyId }).where("id", "=", row.id).execute();
    await touchEntered(db, row.id);
    return "done";
  });
}

export function addBot(
  database: Database,
  ownerKeyId: string,
  { keyId, name, mayBeNew, now }: Omit<Claim, "bot">,
): Promise<"new" | "guest" | "bot" | "many" | "banned" | "taken" | "limit"> {
  return write(database, async (db) => {
    const owner = await playerByKey(db, ownerKeyId);
    if (!owner) return "guest";
    if (owner.bot) return "bot";
    if ((await botsOf(db, owner.id)).length >= MOST_BOTS_OWNED) return "many";
    if (await hasBannedBot(db, owner.id)) return "banned";
    if (!(await isNameFree(db, name))) return "taken";
    if (!mayBeNew) return "limit";
    await db
      .insertInto("players")
      .values({ ...newPlayer(name, keyId, now), bot: 1, owner: owner.id })
      .execute();
    await db.updateTable("players").set({ undecided: 0 }).where("id", "=", owner.id).execute();
    return "new";
  });
}

/** Null revokes the key. Returns the public ids that no longer count, or null if there is no such bot of theirs. */
export function setBotKey(
  database: Database,
  ownerKeyId: string,
  name: string,
  keyId: string | null,
): Promise<string[] | null> {
  return write(database, async (db) => {
    const bot = await ownedBot(db, ownerKeyId, name);
    if (!bot) return null;
    await db.updateTable("players").set({ key_id: keyId }).where("id", "=", bot.id).execute();
    await touchEntered(db, bot.id);
    return bot.key_id === null ? [] : [bot.key_id];
  });
}

/** A new bot, or the old one made anew, would be a way round that ban. */
export async function hasBannedBot(db: Database, owner: string): Promise<boolean> {
  const banned = db.selectFrom("players").select("id").where("owner", "=", owner).where(isBanned());
  return (await banned.executeTakeFirst()) !== undefined;
}

export async function ownedBot(db: Database, ownerKeyId: string, name: string): Promise<PlayerRow | null> {
  const [owner, bot] = [await playerByKey(db, ownerKeyId), await playerByName(db, name)];
  return owner && bot?.owner === owner.id ? bot : null;
}
