import { type MapText, MOST_MAPS_OWNED, MOST_SHOWN, type OwnMap } from "@zmeika/protocol";
import { playerExported } from "../../platform/players/hooks.ts";
import { lockPlayer, subjectOf } from "../../platform/players/player-rows.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import {
  type Database,
  DAY_MS,
  deleteRows,
  findRow,
  findRows,
  forUpdate,
  lockNames,
  updateRows,
  upsertRow,
  write,
} from "../../platform/store/tables.ts";

const FREED_AT_ONCE = 200;
/** This names both the lock for adding or deleting maps, and the counter that holds their size in bytes. */
const STORAGE = "map storage";

/** A map's row and indexes take about this many bytes. */
const ROW_BYTES = 300;

export function bytesOf({ text }: MapText): number {
  return text.length + ROW_BYTES;
}

export interface Upload extends MapText {
  /** If this public id belongs to a named player, the map is added to their list. */
  readonly keyId: string | undefined;
  readonly name: string;
}

/** Stores a map. If the storage is full, this deletes only maps that are in no list and were not used for long. */
export function saveMap(
  database: Database,
  upload: Upload,
  mostBytes: number,
  now: number,
): Promise<"listed" | "stored" | "removed" | "full"> {
  const { id, text, name } = upload;
  return write(database, [], async (db) => {
    const owner = upload.keyId === undefined ? undefined : await lockPlayer(db, upload.keyId);
    await lockNames(db, [STORAGE]);
    const stored = await findRow(db, "maps", { id });
    if (stored?.removed) return "removed";
    const bytes = bytesOf(upload);
    if (!stored && !(await takeSpace(db, bytes, mostBytes, now))) return "full";
    await upsertRow(db, "maps", { id }, { text, bytes, used_at: now, removed: 0 });

    if (!owner) return "stored";
    const owned = await findRows(db, "own_maps", { player: owner.id });
    const listed = owned.find(({ map }) => map === id);
    if (!listed && owned.length >= MOST_MAPS_OWNED) return "stored";
    const entry = { name: name || (listed?.name ?? ""), listed_at: now };
    await upsertRow(db, "own_maps", { player: owner.id, map: id }, entry);
    return "listed";
  });
}

/** Counts the bytes of a new map, if they fit. */
async function takeSpace(db: Database, bytes: number, mostBytes: number, now: number): Promise<boolean> {
  let used = await usedBytes(db);
  if (used + bytes > mostBytes) used -= await deleteUnused(db, now);
  const fits = used + bytes <= mostBytes;
  await upsertRow(db, "counters", { name: STORAGE }, { value: fits ? used + bytes : used });
  return fits;
}

/** The table is summed only once, when the counter does not exist yet. */
async function usedBytes(db: Database): Promise<number> {
  const counter = await findRow(db, "counters", { name: STORAGE });
  if (counter) return counter.value;
  const sum = db.selectFrom("maps").select((eb) => eb.fn.sum("bytes").as("bytes"));
  return Number((await sum.executeTakeFirstOrThrow()).bytes);
}

/** Returns the number of bytes that were freed. */
async function deleteUnused(db: Database, now: number): Promise<number> {
  const unused = db
    .selectFrom("maps")
    .select("id")
    .where("used_at", "<", now - KEPT_MS)
    .where("removed", "=", 0)
    .where((eb) => eb.not(eb.exists(eb.selectFrom("own_maps").select("map").whereRef("map", "=", "maps.id"))))
    .orderBy("used_at")
    .limit(FREED_AT_ONCE);
  const deleted = await db
    .deleteFrom("maps")
    .where("id", "in", forUpdate(db, unused))
    .returning("bytes")
    .execute();
  return deleted.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Returns a map's text. The text is empty if the operator removed the map, and null if there is no such map. */
export async function mapText(database: Database, id: string, now: number): Promise<string | null> {
  const row = await findRow(database, "maps", { id });
  if (row && row.used_at < now - DAY_MS) {
    // A full disk must not keep a map from being played.
    await write(database, [], (db) => updateRows(db, "maps", { id }, { used_at: now })).catch(
      () => undefined,
    );
  }
  return row?.text ?? null;
}

/** Returns the maps in a player's list, newest first. */
export async function ownMapList(db: Database, keyId: string): Promise<{ maps: OwnMap[] }> {
  const maps = await db
    .selectFrom("own_maps")
    .innerJoin("players", "players.id", "own_maps.player")
    .innerJoin("maps", "maps.id", "own_maps.map")
    .select(["maps.id", "own_maps.name", "text"])
    .where("key_id", "=", keyId)
    .orderBy("listed_at", "desc")
    .execute();
  return { maps };
}

/** Takes a map out of a player's list. The map's link still works, because others may have it. */
export function unlistMap(database: Database, keyId: string, id: string): Promise<void> {
  return write(database, [], async (db) =>
    deleteRows(db, "own_maps", { player: await subjectOf(db, keyId), map: id }),
  );
}

/** Removes a map for the operator. The id is kept, so that the map cannot be posted again. */
export async function removeMap(database: Database, id: string, now: number): Promise<void> {
  await write(database, [STORAGE], async (db) => {
    const freed = (await findRow(db, "maps", { id }))?.bytes ?? 0;
    await upsertRow(db, "counters", { name: STORAGE }, { value: (await usedBytes(db)) - freed + ROW_BYTES });
    await deleteRows(db, "own_maps", { map: id });
    await upsertRow(db, "maps", { id }, { text: "", bytes: ROW_BYTES, removed: 1, used_at: now });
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

playerExported.add(ownMapList);
