import { randomBytes } from "node:crypto";
import { isProvisional, NEW_RATING } from "@zmeika/competition/ratings";
import type { Block, RatedPlayer } from "@zmeika/protocol";
import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { YOUNGER } from "../store/refold-names.ts";
import { type Database, findRow, forUpdate, lockNames } from "../store/tables.ts";
import { playerChanged } from "./hooks.ts";
import { keysOf } from "./name-keys.ts";
import type { PlayerRow } from "./tables.ts";

export function playerByKey(db: Database, keyId: string): Promise<PlayerRow | undefined> {
  return findRow(db, "players", { key_id: keyId });
}

/**
 * Locks the holder of a key, and returns their row unless they are a guest. Until the transaction ends, nobody else
 * can claim a name for them, change their key, erase them or store their match.
 */
export async function lockPlayer(db: Database, keyId: string): Promise<PlayerRow | undefined> {
  await lockNames(db, [keyId]);
  return (await lockPlayerRows(db, [], [keyId]))[0];
}

/** Locks the holders of two keys as `lockPlayer` does, and returns their subjects. */
export async function lockSubjects(db: Database, ...keyIds: [string, string]): Promise<[string, string]> {
  await lockNames(db, keyIds);
  const rows = await lockPlayerRows(db, [], keyIds);
  const subject = (keyId: string): string => rows.find(({ key_id }) => key_id === keyId)?.id ?? keyId;
  return [subject(keyIds[0]), subject(keyIds[1])];
}

/**
 * Locks named players by their ids or their public ids. A transaction locks all its players with one call, which
 * takes them in the order of their ids, so that two transactions never wait for each other.
 */
export async function lockPlayerRows(
  db: Database,
  ids: readonly string[],
  keyIds: readonly string[] = [],
): Promise<PlayerRow[]> {
  const lists = [["id", ids] as const, ["key_id", keyIds] as const].filter(([, list]) => list.length > 0);
  if (lists.length === 0) return [];
  const query = db
    .selectFrom("players")
    .selectAll()
    .where((eb) => eb.or(lists.map(([column, list]) => eb(column, "in", list))))
    .orderBy("id");
  return forUpdate(db, query).execute();
}

export function playerById(db: Database, id: string): Promise<PlayerRow | undefined> {
  return findRow(db, "players", { id });
}

/** Finds a player by name, ignoring case and look-alike letters. The exact spelling comes first. */
export async function playerByName(db: Database, name: string): Promise<PlayerRow | undefined> {
  const holders = await holdersOf(db, name);
  const { case_key } = keysOf(name);
  return (
    holders.find((row) => row.name === name) ?? holders.find((row) => row.case_key === case_key) ?? holders[0]
  );
}

/** Returns the players whose names count as this name. */
function holdersOf(db: Database, name: string): Promise<PlayerRow[]> {
  const keys = keysOf(name);
  const columns = ["look_key", "case_key"] as const;
  return db
    .selectFrom("players")
    .selectAll()
    .where((eb) =>
      eb.or([
        eb("name", "=", name),
        ...columns.map((column) => eb(column, "in", [keys[column], keys[column] + YOUNGER])),
      ]),
    )
    .orderBy("created_at")
    .execute();
}

/** A player's own name is always free for them, even if another claimed name has come to fold like it. */
export async function isNameFree(db: Database, name: string, forId = ""): Promise<boolean> {
  const holders = await holdersOf(db, name);
  return (
    holders.every(({ id }) => id === forId) || holders.some((row) => row.id === forId && row.name === name)
  );
}

export function botsOf(db: Database, owner: string): Promise<PlayerRow[]> {
  return db.selectFrom("players").selectAll().where("owner", "=", owner).orderBy("created_at").execute();
}

/** Returns the subject under which the tables store the holder of a key. */
export async function subjectOf(db: Database, keyId: string): Promise<string> {
  return (await playerByKey(db, keyId))?.id ?? keyId;
}

export function newPlayer(name: string, keyId: string, now: number): PlayerRow {
  return {
    id: randomBytes(12).toString("base64url"),
    key_id: keyId,
    name,
    ...keysOf(name),
    bot: 0,
    owner: null,
    created_at: now,
    ...NEW_RATING,
    games: 0,
    wins: 0,
    standing: null,
    month: null,
    month_games: 0,
    month_wins: 0,
    undecided: 0,
    played_at: 0,
    newcomers: 0,
  };
}

export function ratedPlayerOf(row: PlayerRow): RatedPlayer {
  const { name, games, wins } = row;
  return {
    name,
    bot: row.bot === 1,
    rating: Math.round(row.mu),
    provisional: isProvisional(row),
    games,
    wins,
  };
}

/** Returns a condition on a column of subjects, which holds if the player or their owner is banned. */
export function isBanned(subject = "players.id"): RawBuilder<boolean> {
  const banned = sql`select player from acts where kind = 'ban' and ends_at > ${Date.now()} and player is not null`;
  return sql`${sql.ref(subject)} in (${banned} union select id from players where owner in (${banned}))`;
}

/** Returns a person's rank among people, or a bot's rank among bots. */
export async function rankOf(db: Database, { bot, standing, id }: PlayerRow): Promise<number | null> {
  if (standing === null) return null;
  const { above } = await db
    .selectFrom("players")
    .select((eb) => eb.fn.countAll().as("above"))
    .where("bot", "=", bot)
    .where((eb) => eb(eb.refTuple("standing", "id"), ">", eb.tuple(standing, id)))
    .executeTakeFirstOrThrow();
  // Banned players are counted separately, so that the count above reads only an index.
  const banned = await db.selectFrom("players").select(["id", "bot", "standing"]).where(isBanned()).execute();
  if (banned.some((each) => each.id === id)) return null;
  return (
    Number(above) +
    1 -
    banned.filter((each) => each.bot === bot && (each.standing ?? -Infinity) > standing).length
  );
}

export async function ownerNameOf(db: Database, { owner }: PlayerRow): Promise<string | null> {
  return owner === null ? null : ((await playerById(db, owner))?.name ?? null);
}

/** Returns whether the asker may see this player's private games. An owner may also see those of their bots. */
export function isOwn(player: PlayerRow, asker: PlayerRow | undefined): boolean {
  return asker !== undefined && (asker.id === player.id || asker.id === player.owner);
}

/** Selects a subject's present public id and name, in a query that has a left join with `players`. */
export function publicIdAndName(
  subject: string,
  guestName: string,
): [AliasedRawBuilder<string, "player">, AliasedRawBuilder<string, "name">] {
  return [
    sql<string>`coalesce(players.key_id, ${sql.ref(subject)})`.as("player"),
    sql<string>`coalesce(players.name, ${sql.ref(guestName)})`.as("name"),
  ];
}

export function blocksOf(db: Database, subject: string): Promise<Block[]> {
  return db
    .selectFrom("blocks")
    .leftJoin("players", "players.id", "blocks.blocked")
    .select(publicIdAndName("blocked", "blocks.name"))
    .where("blocks.player", "=", subject)
    .orderBy("blocks.created_at")
    .execute();
}

export async function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  // An unchanged name keeps its keys, because an older name may hold the plain ones.
  await db
    .updateTable("players")
    .set({ name, ...keysOf(name) })
    .where("id", "=", id)
    .where("name", "!=", name)
    .execute();
  await playerChanged.call(db, id);
}
