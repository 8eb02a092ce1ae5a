import { type MapText, MOST_MAPS_OWNED, MOST_SHOWN, type OwnMap } from "@zmeika/protocol";
import { playerExported } from "../../platform/players/hooks.ts";
import { playerByKey } from "../../platform/players/player-rows.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import { write } from "../../platform/store/open.ts";
import { type Database, DAY_MS } from "../../platform/store/tables.ts";

const FREED_AT_ONCE = 200;

/** About what its row and indexes take. */
const ROW_BYTES = 300;

export function bytesOf({ text }: MapText): number {
  return text.length + ROW_BYTES;
}

export interface Upload extends MapText {
  /** Whose list it goes into, if they are a named player. */
  readonly keyId: string | undefined;
  readonly name: string;
}

/** When the maps fill their room, only those go that are in no list and have lain unused for long. */
export function saveMap(
  database: Database,
  upload: Upload,
  mostBytes: number,
  now: number,
): Promise<"listed" | "stored" | "removed" | "full"> {
  const { id, text, name } = upload;
  return write(database, async (db) => {
    const held = await db.selectFrom("maps").select("removed").where("id", "=", id).executeTakeFirst();
    if (held?.removed) return "removed";
    const bytes = bytesOf(upload);
    if (!held && !(await makeRoom(db, mostBytes - bytes, now))) return "full";
    await db
      .insertInto("maps")
      .values({ id, text, bytes, used_at: now, removed: 0 })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ used_at: now }))
      .execute();

    const owner = await playerByKey(db, upload.keyId ?? "");
    if (!owner) return "stored";
    const others = await db
      .selectFrom("own_maps")
      .select("map")
      .where("player", "=", owner.id)
      .where("map", "!=", id)
      .execute();
    if (others.length >= MOST_MAPS_OWNED) return "stored";
    await db
      .insertInto("own_maps")
      .values({ player: owner.id, map: id, name, listed_at: now })
      .onConflict((conflict) =>
        conflict.columns(["player", "map"]).doUpdateSet({ listed_at: now, ...(name && { name }) }),
      )
      .execute();
    return "listed";
  });
}

async function makeRoom(db: Database, mostBytes: number, now: number): Promise<boolean> {
  const fits = async (): Promise<boolean> => {
    const sum = db.selectFrom("maps").select((eb) => eb.fn.sum("bytes").as("bytes"));
    return Number((await sum.executeTakeFirstOrThrow()).bytes) <= mostBytes;
  };
  if (await fits()) return true;
  const unused = db
    .selectFrom("maps")
    .select("id")
    .where("used_at", "<", now - KEPT_MS)
    .where("removed", "=", 0)
    .where("id", "not in", db.selectFrom("own_maps").select("map"))
    .orderBy("used_at")
    .limit(FREED_AT_ONCE);
  await db.deleteFrom("maps").where("id", "in", unused).execute();
  return fits();
}

/** Its text: empty if the operator has removed it, and null if it is not there. */
export async function mapText(database: Database, id: string, now: number): Promise<string | null> {
  const row = await database
    .selectFrom("maps")
    .select(["text", "used_at"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (row && row.used_at < now - DAY_MS) {
    // A full disk must not keep a map from being played.
    await write(database, (db) =>
      db.updateTable("maps").set({ used_at: now }).where("id", "=", id).execute(),
    ).catch(() => undefined);
  }
  return row?.text ?? null;
}

/** Newest first. */
export function ownMaps(db: Database, keyId: string): Promise<OwnMap[]> {
  return db
    .selectFrom("own_maps")
    .innerJoin("players", "players.id", "own_maps.player")
    .innerJoin("maps", "maps.id", "own_maps.map")
    .select(["maps.id", "own_maps.name", "text"])
    .where("key_id", "=", keyId)
    .orderBy("listed_at", "desc")
    .execute();
}

/** Its link lasts, since others may have it. */
export async function unlistMap(database: Database, keyId: string, id: string): Promise<void> {
  await write(database, async (db) => {
    const owner = await playerByKey(db, keyId);
    await db
      .deleteFrom("own_maps")
      .where("player", "=", owner?.id ?? "")
      .where("map", "=", id)
      .execute();
  });
}

/** Its id stays, so that it cannot be posted again. */
export async function removeMap(database: Database, id: string, now: number): Promise<void> {
  const removed = { text: "", bytes: ROW_BYTES, removed: 1, used_at: now };
  await write(database, async (db) => {
    await db.deleteFrom("own_maps").where("map", "=", id).execute();
    await db
      .insertInto("maps")
      .values({ id, ...removed })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(removed))
      .execute();
  });
}

export function latestMaps(db: Database): Promise<MapText[]> {
  return db
    .selectFrom("maps")
    .select(["id", "text"])
    .where("removed", "=", 0)
    .orderBy("used_at", "desc")
    .limit(MOST_SHOWN / 4)
    .execute();
}

declare module "../../platform/store/tables.ts" {
  interface Tables {
    maps: { id: string; text: string; bytes: number; used_at: number; removed: number };
    own_maps: { player: string; map: string; name: string; listed_at: number };
  }
}

playerExported.add(async (db, keyId) => ({ maps: await ownMaps(db, keyId) }));
