// These queries make the database a `CheckpointStore`. A lease is locked before its games.
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { type RawBuilder, sql } from "kysely";
import { matchesArriving } from "../records/save-match.ts";
import { isAmong } from "../store/look-up.ts";
import { type Database, forUpdate, isOnPostgres, putRows, updateRows, write } from "../store/tables.ts";
import {
  type AdoptedGame,
  type Adoption,
  type Batch,
  type Checkpoint,
  CHECKPOINT_VERSION,
  CLOSED_KEPT_MS,
  type Lease,
  readProgress,
  type Receipt,
  type Survey,
} from "./checkpoint-store.ts";
import type { Seal } from "./kept-game.ts";
import type { CheckpointRow } from "./tables.ts";

/** Postgres takes at most 65,535 values in a query. */
const ROWS_AT_ONCE = 1000;

/** This takes a third of the time of the fastest deflate, for about the same size. */
const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

/** This stands in the place of the lease in a marker. */
const MARKER = "";
const BEATS_BETWEEN_SWEEPS = 60;

/** Nobody can end a lease while its batch is open, so Postgres cuts off a process that freezes in one this soon. */
const CUT_OFF = sql`set_config('idle_in_transaction_session_timeout', '3000', true)`;

type Write = Pick<Checkpoint, "part" | "entries"> & {
  readonly row: Omit<CheckpointRow, "parts" | "attempt">;
};
type Stored = Pick<CheckpointRow, "lease" | "epoch" | "fence" | "serial" | "parts">;

export function saveBatch(database: Database, batch: Batch): Promise<Receipt> {
  const { lease, whole, closed, ageMs = 0 } = batch;
  const renewal = { process: batch.processId, progress: brotliCompressSync(batch.progress, FASTEST) };
  return write(database, [], async (db) => {
    const { beat, renewed_at: now } = await db
      .insertInto("leases")
      .values({ lease, beat: 1, renewed_at: sql`${nowOn(db)} - ${ageMs}`, ...renewal })
      .onConflict((conflict) =>
        conflict.column("lease").doUpdateSet((eb) => ({
          beat: eb("leases.beat", "+", 1),
          renewed_at: eb.ref("excluded.renewed_at"),
          progress: eb.ref("excluded.progress"),
        })),
      )
      .returning(["beat", "renewed_at"])
      .$if(isOnPostgres(db), (query) => query.returning(CUT_OFF.as("cut_off")))
      .executeTakeFirstOrThrow();
    const stored = await lockGames(db, [...whole, ...closed]);
    const lost: string[] = [];
    const incomplete: string[] = [];
    const writes: Write[] = [];
    for (const checkpoint of whole) {
      const { roomId, epoch, serial, part, isReleased } = checkpoint;
      const old = stored.get(roomId);
      // The stored epoch is lower if the database has lost its latest changes.
      const own = old?.epoch === epoch ? old : { serial: 0, parts: 0 };
      if (old && old.epoch > epoch) lost.push(roomId);
      else if (own.serial >= serial) continue;
      else if (own.parts < part) incomplete.push(roomId);
      else writes.push(writeOf(checkpoint, isReleased ? null : lease, now));
    }
    for (const { roomId, epoch } of closed) {
      const old = stored.get(roomId);
      if (!old || old.epoch <= epoch)
        writes.push(markerOf(roomId, { epoch: epoch + 1, fence: old?.fence ?? 0, serial: 0 }, now));
    }
    await putGames(db, writes, stored);
    if (beat % BEATS_BETWEEN_SWEEPS === 1) await sweepMarkers(db, now);
    return { ...(await surveyLeases(db)), lost, incomplete, isNewLease: beat === 1 };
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
      readProgress(brotliDecompressSync(ended.progress).toString()).map((each) => [each.roomId, each]),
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
    await putGames(db, writes, new Set(rows.map(({ room }) => room)));
    return rows.length;
  });
}

export function adoptGames(database: Database, adoption: Adoption): Promise<AdoptedGame[]> {
  const { lease, most, afterMs, laterVersionAfterMs, attempt = 0 } = adoption;
  return write(database, [], async (db) => {
    const own = await forUpdate(
      db,
      db.selectFrom("leases").select("lease").where("lease", "=", lease),
    ).execute();
    if (own.length === 0) return [];
    if (attempt > 0) await updateRows(db, "checkpoints", { lease, attempt }, { lease: null });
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
      .set((eb) => ({ lease, attempt, epoch: eb("epoch", "+", 1) }))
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
  if (sealed.length === 0) return [];
  const stored = await lockGames(db, sealed);
  const { now } = await db.selectNoFrom(nowOn(db).as("now")).executeTakeFirstOrThrow();
  const refused: string[] = [];
  const writes: Write[] = [];
  for (const { id, roomId, epoch, finished } of sealed) {
    const old = stored.get(roomId) ?? { lease: MARKER, epoch, fence: 0, serial: 0 };
    if (epoch < old.fence) refused.push(id);
    else if (!finished) writes.push(markerOf(roomId, { ...old, epoch: Math.max(epoch, old.epoch) + 1 }, now));
    // The room's first checkpoint may still be on its way.
    else if (old.lease === MARKER) writes.push(markerOf(roomId, { ...old, serial: finished.serial }, now));
    else if (epoch < old.epoch) writes.push(writeOf({ ...finished, epoch: old.epoch + 1 }, null, now));
    else if (finished.serial > old.serial) writes.push(writeOf(finished, old.lease, now));
  }
  await putGames(db, writes, stored);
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
): Promise<Map<string, Stored>> {
  if (games.length === 0) return new Map();
  const query = db
    .selectFrom("checkpoints")
    .select(["room", "lease", "epoch", "fence", "serial", "parts"])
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

function markerOf(
  room: string,
  { epoch, fence, serial }: Omit<Stored, "lease" | "parts">,
  now: number,
): Write {
  const nothing = { mode: "", version: 0, strikes: 0, head: "", play: "" };
  return {
    row: { ...nothing, room, epoch, fence, serial, lease: MARKER, orphaned_at: now },
    part: 0,
    entries: "",
  };
}

/**
 * The last write of each game counts. A game that had no row to lock is only inserted, so that the transaction runs
 * again if another has inserted it meanwhile. The parts of an earlier match are overwritten, or else ignored.
 */
async function putGames(
  db: Database,
  all: readonly Write[],
  locked: { has(room: string): boolean },
): Promise<void> {
  const writes = [...new Map(all.map((each) => [each.row.room, each])).values()];
  for (let first = 0; first < writes.length; first += ROWS_AT_ONCE) {
    const some = writes.slice(first, first + ROWS_AT_ONCE);
    const rows = some.map(({ row, part, entries }) => ({
      ...row,
      parts: part + Number(entries !== ""),
      attempt: 0,
    }));
    const parts = some.flatMap(({ row: { room }, part, entries }) =>
      entries === "" ? [] : { room, part, entries },
    );
    await putRows(
      db,
      { table: "checkpoints", rows: rows.filter(({ room }) => !locked.has(room)) },
      { table: "checkpoints", rows: rows.filter(({ room }) => locked.has(room)), key: ["room"] },
      { table: "checkpoint_parts", rows: parts, key: ["room", "part"] },
    );
  }
  const closed = writes.flatMap(({ row }) => (row.lease === MARKER ? row.room : []));
  if (closed.length > 0)
    await db
      .deleteFrom("checkpoint_parts")
      .where(isAmong(db, "room", closed))
      .execute();
}

async function sweepMarkers(db: Database, now: number): Promise<void> {
  const due = db
    .selectFrom("checkpoints")
    .select("room")
    .where("lease", "=", MARKER)
    .where("orphaned_at", "<", now - CLOSED_KEPT_MS)
    .$if(isOnPostgres(db), (query) => query.forUpdate().skipLocked());
  await db.deleteFrom("checkpoints").where("room", "in", due).execute();
}
