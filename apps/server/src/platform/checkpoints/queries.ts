// These queries make the database a `CheckpointStore`. A lease is locked before its games.
import { deflateSync, inflateSync } from "node:zlib";
import { type RawBuilder, sql } from "kysely";
import { matchesArriving } from "../records/save-match.ts";
import { isAmong } from "../store/look-up.ts";
import { type Database, forUpdate, isOnPostgres, putRows, write } from "../store/tables.ts";
import {
  type AdoptedGame,
  type Adoption,
  type Batch,
  type Checkpoint,
  CHECKPOINT_VERSION,
  type Lease,
  readProgress,
  type Receipt,
  type Survey,
} from "./checkpoint-store.ts";
import type { Seal } from "./kept-game.ts";
import type { CheckpointRow } from "./tables.ts";

/** Postgres takes at most 65,535 values in a query. */
const ROWS_AT_ONCE = 1000;

type Write = Pick<Checkpoint, "part" | "entries"> & { readonly row: Omit<CheckpointRow, "parts"> };

export function saveBatch(database: Database, batch: Batch): Promise<Receipt> {
  const { lease, whole, closed } = batch;
  const renewal = { process: batch.processId, progress: deflateSync(batch.progress, { level: 1 }) };
  return write(database, [], async (db) => {
    const { beat, renewed_at: now } = await db
      .insertInto("leases")
      .values({ lease, beat: 1, renewed_at: nowOn(db), ...renewal })
      .onConflict((conflict) =>
        conflict.column("lease").doUpdateSet((eb) => ({
          beat: eb("leases.beat", "+", 1),
          renewed_at: eb.ref("excluded.renewed_at"),
          progress: eb.ref("excluded.progress"),
        })),
      )
      .returning(["beat", "renewed_at"])
      .executeTakeFirstOrThrow();
    const stored = await lockGames(db, [...whole, ...closed]);
    const lost: string[] = [];
    const writes: Write[] = [];
    for (const checkpoint of whole) {
      const old = stored.get(checkpoint.roomId);
      if (old ? old.epoch !== checkpoint.epoch : !checkpoint.isNew) lost.push(checkpoint.roomId);
      else if (!old || old.serial < checkpoint.serial)
        writes.push(writeOf(checkpoint, checkpoint.isReleased ? null : lease, now));
    }
    await putGames(db, writes);
    await deleteGames(
      db,
      closed.filter(({ roomId, epoch }) => stored.get(roomId)?.epoch === epoch),
    );
    return { ...(await surveyLeases(db)), lost, isNewLease: beat === 1 };
  });
}

export async function surveyLeases(db: Database): Promise<Survey> {
  const leases = await db.selectFrom("leases").select(["lease", "process as processId", "beat"]).execute();
  const orphan = await db
    .selectFrom("checkpoints")
    .select("room")
    .where("lease", "is", null)
    .limit(1)
    .executeTakeFirst();
  return { leases, hasOrphans: orphan !== undefined };
}

export function endLease(
  database: Database,
  { lease, beat }: Pick<Lease, "lease" | "beat">,
  wasSeenAlive: boolean,
): Promise<number> {
  return write(database, [], async (db) => {
    const ended = await db
      .deleteFrom("leases")
      .where("lease", "=", lease)
      .where("beat", "=", beat)
      .returning(["progress", "renewed_at", nowOn(db).as("now")])
      .executeTakeFirst();
    if (!ended) return 0;
    const latest = new Map(
      readProgress(inflateSync(ended.progress).toString()).map((each) => [each.roomId, each]),
    );
    const held = db.selectFrom("checkpoints").selectAll().where("lease", "=", lease).orderBy("room");
    const rows = await forUpdate(db, held).execute();
    const orphaned_at = wasSeenAlive ? ended.now : ended.renewed_at;
    const writes = rows.map(({ parts, ...row }): Write => {
      const progress = latest.get(row.room);
      const isNewer = progress?.epoch === row.epoch && progress.serial > row.serial;
      const { serial, play, entries } = isNewer ? progress : { ...row, entries: "" };
      return {
        row: { ...row, serial, play, lease: null, orphaned_at, strikes: row.strikes + 1 },
        part: parts,
        entries,
      };
    });
    await putGames(db, writes);
    return rows.length;
  });
}

export function adoptGames(database: Database, adoption: Adoption): Promise<AdoptedGame[]> {
  const { lease, most, afterMs, laterVersionAfterMs } = adoption;
  return write(database, [], async (db) => {
    const own = await forUpdate(
      db,
      db.selectFrom("leases").select("lease").where("lease", "=", lease),
    ).execute();
    if (own.length === 0) return [];
    // The clock may have been set back.
    const age = sql<number>`${sql.raw(isOnPostgres(db) ? "greatest" : "max")}(0, ${nowOn(db)} - orphaned_at)`;
    const due = db
      .selectFrom("checkpoints")
      .select("room")
      .where("lease", "is", null)
      .where(age, ">=", afterMs)
      .where((eb) => eb("version", "<=", CHECKPOINT_VERSION).or(age, ">=", laterVersionAfterMs))
      .limit(most)
      .$if(isOnPostgres(db), (query) => query.forUpdate().skipLocked());
    const rooms = (await due.execute()).map(({ room }) => room);
    const rows = await db
      .updateTable("checkpoints")
      .set((eb) => ({ lease, epoch: eb("epoch", "+", 1) }))
      .where(isAmong(db, "room", rooms))
      .returningAll()
      .returning(age.as("age"))
      .execute();
    const parts = await db
      .selectFrom("checkpoint_parts")
      .selectAll()
      .where(isAmong(db, "room", rooms))
      .orderBy("part")
      .execute();
    return rows.map(({ room, mode, version, epoch, fence, serial, strikes, head, play, ...row }) => ({
      ...{ roomId: room, mode, version, epoch, fence, serial, strikes, head, play },
      parts: parts
        .filter((each) => each.room === room && each.part < row.parts)
        .map(({ entries }) => entries),
      orphanedMs: row.age,
    }));
  });
}

/**
 * A result is stored in one transaction with its room's checkpoint, so a restored room never plays a stored match
 * again. A result from an earlier epoch has waited for the database. It counts unless play has gone on since.
 */
matchesArriving.add(async (db, records) => {
  const sealed = records.flatMap(({ id, checkpoint }) => (checkpoint ? { id, ...(checkpoint as Seal) } : []));
  const stored = await lockGames(db, sealed);
  const refused: string[] = [];
  const writes = new Map<string, Write>();
  const closed: Seal[] = [];
  for (const seal of sealed) {
    const old = stored.get(seal.roomId);
    if (!old) continue;
    if (seal.epoch < old.fence) refused.push(seal.id);
    else if (!seal.finished) closed.push(seal);
    else if (seal.epoch < old.epoch)
      writes.set(seal.roomId, writeOf({ ...seal.finished, epoch: old.epoch + 1 }, null, old.now));
    else if (seal.finished.serial > old.serial)
      writes.set(seal.roomId, writeOf(seal.finished, old.lease, old.now));
  }
  await putGames(db, [...writes.values()]);
  await deleteGames(db, closed);
  return refused;
});

/** Times come from the database, so the processes' own clocks do not matter. */
function nowOn(db: Database): RawBuilder<number> {
  return isOnPostgres(db)
    ? sql`(extract(epoch from now()) * 1000)::float8`
    : sql`(unixepoch('subsec') * 1000)`;
}

async function lockGames(
  db: Database,
  games: readonly { readonly roomId: string }[],
): Promise<Map<string, Pick<CheckpointRow, "lease" | "epoch" | "fence" | "serial"> & { now: number }>> {
  if (games.length === 0) return new Map();
  const query = db
    .selectFrom("checkpoints")
    .select(["room", "lease", "epoch", "fence", "serial", nowOn(db).as("now")])
    .where(
      isAmong(
        db,
        "room",
        games.map(({ roomId }) => roomId),
      ),
    )
    .orderBy("room");
  return new Map((await forUpdate(db, query).execute()).map((row) => [row.room, row]));
}

function writeOf(checkpoint: Checkpoint, lease: string | null, now: number): Write {
  const {
    roomId: room,
    mode,
    version,
    epoch,
    fence,
    serial,
    strikes,
    head,
    play,
    part,
    entries,
  } = checkpoint;
  return {
    row: { room, mode, version, epoch, fence, serial, strikes, head, play, lease, orphaned_at: now },
    part,
    entries,
  };
}

/** The parts of an earlier match are overwritten, or else ignored until the game is deleted. They hold no names. */
async function putGames(db: Database, writes: readonly Write[]): Promise<void> {
  for (let first = 0; first < writes.length; first += ROWS_AT_ONCE) {
    const some = writes.slice(first, first + ROWS_AT_ONCE);
    const rows = some.map(({ row, part, entries }) => ({ ...row, parts: part + Number(entries !== "") }));
    const parts = some.flatMap(({ row: { room }, part, entries }) =>
      entries === "" ? [] : { room, part, entries },
    );
    await putRows(
      db,
      { table: "checkpoints", rows, key: ["room"] },
      { table: "checkpoint_parts", rows: parts, key: ["room", "part"] },
    );
  }
}

async function deleteGames(db: Database, games: readonly { readonly roomId: string }[]): Promise<void> {
  if (games.length === 0) return;
  await db
    .deleteFrom("checkpoints")
    .where(
      isAmong(
        db,
        "room",
        games.map(({ roomId }) => roomId),
      ),
    )
    .execute();
}
