import { randomUUID } from "node:crypto";
import {
  type Act,
  type ActRequest,
  MOST_SHOWN,
  type Overview,
  refusalFor,
  type SaidLine,
} from "@zmeika/protocol";
import { sql } from "kysely";
import { guestRenamed } from "../../platform/players/hooks.ts";
import { keysOf } from "../../platform/players/name-keys.ts";
import {
  isNameFree,
  lockPlayer,
  lockPlayerRows,
  publicIdAndName,
  renamePlayer,
} from "../../platform/players/player-rows.ts";
import type { Sanction } from "../../platform/players/sanctions.ts";
import type { ActRow } from "../../platform/players/tables.ts";
import { type Database, isoTime, updateRows, write } from "../../platform/store/tables.ts";

const MOST_FOUND = 10;

export function addAct(database: Database, act: ActRequest, now: number): Promise<void> {
  const { kind, address = null, newName = "", reason = "", minutes = 0 } = act;
  return write(database, [], async (db) => {
    // A bot whose key is revoked is known by its id.
    const named =
      act.player === undefined
        ? undefined
        : ((await lockPlayer(db, act.player)) ?? (await lockPlayerRows(db, [act.player]))[0]);
    const player = named?.id ?? act.player ?? null;
    if (kind === "rename") {
      if (!(await isNameFree(db, newName, named?.id))) throw refusalFor("nameTaken");
      if (named) await renamePlayer(db, named.id, newName);
      else {
        await guestRenamed.call(db, player ?? "", newName);
        await updateRows(db, "seats", { player: player ?? "" }, { name: newName, unnamed: 0 });
      }
    }
    const row: ActRow = {
      id: randomUUID(),
      created_at: now,
      kind,
      player,
      address,
      name: named?.name ?? act.name ?? "",
      new_name: newName,
      reason,
      ends_at: now + (kind === "kick" ? 0 : minutes * 60_000),
      lifted: 0,
    };
    await db.insertInto("acts").values(row).execute();
  });
}

export async function liftAct(database: Database, id: string, now: number): Promise<void> {
  await write(database, [], (db) =>
    db
      .updateTable("acts")
      .set({ ends_at: now, lifted: 1 })
      .where("id", "=", id)
      .where("ends_at", ">", now)
      .execute(),
  );
}

/** Returns the sanctions in force, oldest first. A ban or a mute also applies to the player's bots. */
export async function sanctionsAt(db: Database, now: number): Promise<Sanction[]> {
  const rows = await db
    .selectFrom("acts")
    .leftJoin("players as named", "named.id", "acts.player")
    .leftJoin("players as bot", (join) =>
      join.onRef("bot.owner", "=", "acts.player").on("kind", "!=", "rename"),
    )
    .select(["kind", "player", "address", "new_name", "ends_at", "named.key_id", "bot.key_id as bot_key_id"])
    .where("ends_at", ">", now)
    .orderBy("acts.created_at")
    .execute();
  return rows.flatMap(({ kind, ends_at, new_name, ...of }) =>
    [of.address ?? of.key_id ?? of.player, of.bot_key_id]
      .filter((target) => target !== null)
      .map((target) => ({ kind, target, untilMs: ends_at, newName: new_name })),
  );
}

/** `search` is a part of a name or of an address, or a match's link. */
export async function moderationLists(
  db: Database,
  search: string,
  now: number,
): Promise<Pick<Overview, "reports" | "acts" | "found">> {
  const holding = (text: string): string => `%${text.replace(/[\\%_]/g, "\\$&")}%`;
  const has = (column: string, text = search): ReturnType<typeof sql<boolean>> =>
    sql<boolean>`lower(${sql.ref(column)}) like lower(${holding(text)}) escape '\\'`;
  const reports = await db
    .selectFrom("reports")
    .leftJoin("players", "players.id", "reports.player")
    .selectAll("reports")
    .select("key_id")
    .where((eb) => eb.or([has("reports.name"), has("address")]))
    .orderBy("reports.created_at", "desc")
    .limit(MOST_SHOWN)
    .execute();
  const acts = await db
    .selectFrom("acts")
    .selectAll()
    .where((eb) => eb.or([has("name"), has("new_name"), has("address")]))
    .orderBy((eb) => eb("ends_at", ">", now), "desc")
    .orderBy("created_at", "desc")
    .limit(MOST_SHOWN)
    .execute();
  return {
    found: await find(db, search),
    reports: reports.map(({ id, room, name, address, ...row }) => ({
      id,
      at: isoTime(row.created_at),
      room,
      player: row.key_id ?? row.player,
      name,
      address,
      reporter: row.reporter_name,
      chat: JSON.parse(row.chat) as SaidLine[],
    })),
    acts: acts.map(actOf),
  };
}

/** Finds the named players whose names begin with the search. For a match's link, it finds that match's players. */
async function find(db: Database, search: string): Promise<Overview["found"]> {
  const [matchId] = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/.exec(search) ?? [];
  if (matchId) {
    return db
      .selectFrom("matches")
      .innerJoin("seats", "match_number", "number")
      .leftJoin("players", "players.id", "seats.player")
      .select(publicIdAndName("seats.player", "seats.name"))
      .where("seats.player", "is not", null)
      .where("matches.id", "=", matchId)
      .where("kind", "!=", "server-bot")
      .orderBy("seat")
      .execute();
  }
  const { case_key } = keysOf(search);
  const named = db.selectFrom("players").selectAll().orderBy("case_key").limit(MOST_FOUND);
  const rows = case_key === "" ? [] : await named.where("case_key", ">=", case_key).execute();
  return rows
    .filter((row) => row.case_key.startsWith(case_key))
    .map(({ id, key_id, name }) => ({ player: key_id ?? id, name }));
}

function actOf({ id, kind, name, address, reason, ...row }: ActRow): Act {
  return {
    id,
    at: isoTime(row.created_at),
    kind,
    name,
    address,
    newName: row.new_name,
    reason,
    until: kind === "kick" || row.lifted ? null : isoTime(row.ends_at),
    liftedAt: row.lifted ? isoTime(row.ends_at) : null,
  };
}
