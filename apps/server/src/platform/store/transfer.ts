import { existsSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { copyTables, type Counts } from "./copy-tables.ts";
import { connect, createPrivately } from "./engines.ts";
import { isPostgres, type Location, shownLocation } from "./location.ts";
import { VERSION } from "./migrations.ts";
import { migrate, openDatabase, tablesOf, TRANSIENT, versionOf } from "./open.ts";
import { type Database, isOnPostgres } from "./tables.ts";

export { shownLocation };

/** A running server reads the bans every 5 s, so it sends a query within this time. */
const SERVER_SHOWS_MS = 6000;
/** A server writes to this table as soon as it starts, so its rows do not count as data. */
const BOOKKEEPING = "counters";

/**
 * Copies either engine to a new SQLite file, even while servers write. The database is not changed or migrated. A
 * failed backup leaves no partial copy.
 */
export async function backUp(location: Location, copy: string): Promise<void> {
  if (!isPostgres(location)) checkExists(location);
  if (existsSync(copy)) throw new Error(`${copy} exists already. Choose a new name for the backup.`);
  const partial = `${copy}.${process.pid}.partial`;
  try {
    await mkdir(dirname(copy), { recursive: true });
    createPrivately(partial);
    await withDatabase(connect(location), (db) =>
      (isPostgres(location) ? copyPostgres : copySqlite)(db, partial),
    ).catch(failed(`${shownLocation(location)} was not backed up`));
    const handle = await open(partial, "r+");
    await handle.sync().finally(() => handle.close());
    await rename(partial, copy);
  } finally {
    for (const suffix of ["", "-journal", "-wal", "-shm"]) await rm(partial + suffix, { force: true });
  }
}

/**
 * Fills a database of either engine from a backup, in one transaction. The backup is not changed: it is migrated as
 * the new file `scratch`, which the caller deletes.
 */
export async function restore(
  backup: string,
  location: Location,
  { replace, scratch }: { readonly replace: boolean; readonly scratch: string },
): Promise<Counts> {
  try {
    await checkFormat(backup);
    await withDatabase(connect(backup), async (db) => {
      const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
      if (rows[0]?.integrity_check !== "ok") throw new Error("the backup is damaged");
      await copySqlite(db, scratch);
    }).catch((cause: unknown) => {
      const isDamaged = (cause as NodeJS.ErrnoException).code === "SQLITE_CORRUPT";
      throw isDamaged ? new Error("the backup is damaged or incomplete", { cause }) : cause;
    });
    const advice = "To delete its data and restore the backup in its place, add --replace";
    return await withDatabase(openDatabase(scratch), (source) =>
      fill(source, location, replace ? null : advice),
    );
  } catch (error) {
    return failed(`Nothing was restored to ${shownLocation(location)}`)(error);
  }
}

/** Copies a SQLite file into an empty Postgres database in one transaction. */
export async function moveToPostgres(file: Location, url: Location): Promise<Counts> {
  if (isPostgres(file))
    throw new Error(
      "The database is not a SQLite file. Give the SQLite file with --database, and the Postgres URL as the argument.",
    );
  checkExists(file);
  if (!isPostgres(url)) throw new Error("The target looks like postgres://user:password@host/database.");
  return withDatabase(connect(file), async (db) => {
    await excludeServers(db, file);
    // The migration is rolled back, so that the release which wrote the file can still open it.
    const source = await db.startTransaction().execute();
    try {
      await migrate(source);
      return await fill(source, url, "Move into an empty one");
    } finally {
      await source.rollback().execute();
    }
  }).catch(failed(`Nothing was moved to ${shownLocation(url)}`));
}

async function copySqlite(db: Database, copy: string): Promise<void> {
  const version = await knownVersion(db);
  await sql`vacuum into ${copy}`.execute(db);
  if (version > 1) await withDatabase(connect(copy), dropSavedGames);
}

/** A server that is running writes its games again. */
async function dropSavedGames(db: Database): Promise<void> {
  for (const table of TRANSIENT) await db.deleteFrom(table).execute();
}

function copyPostgres(db: Database, copy: string): Promise<void> {
  const snapshot = db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  return snapshot.execute(async (source) => {
    const version = await knownVersion(source);
    await withDatabase(openDatabase(copy, version), async (file) => {
      // Without a write-ahead log, all the data is in the one file.
      await sql`pragma journal_mode = delete`.execute(file);
      await file.transaction().execute((target) => copyTables(source, target, version));
    });
  });
}

/** If `adviceIfUsed` is given, a database that has data is refused with that advice. Otherwise its data is replaced. */
function fill(source: Database, location: Location, adviceIfUsed: string | null): Promise<Counts> {
  return withDatabase(connect(location), async (database) => {
    if (!isOnPostgres(database)) await excludeServers(database, location);
    // The migration is part of the transaction, so that a refusal does not lock out the servers of an older release.
    return database.transaction().execute(async (db) => {
      await migrate(db);
      await empty(db, adviceIfUsed);
      await dropSavedGames(db);
      return copyTables(source, db, VERSION);
    });
  }).catch((cause: unknown) => {
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test((cause as NodeJS.ErrnoException).code ?? "") || isPostgres(location))
      throw cause;
    throw new Error(
      "that file is damaged, or is not a database. Move it away, with its -wal file, and try again",
      { cause },
    );
  });
}

async function empty(db: Database, adviceIfUsed: string | null): Promise<void> {
  const tables = tablesOf(VERSION);
  const all = sql.join(tables.map((table) => sql.table(table)));
  const checkData = async (): Promise<boolean> => {
    for (const table of tables.filter((name: string) => name !== BOOKKEEPING)) {
      if (!(await db.selectFrom(table).selectAll().limit(1).executeTakeFirst())) continue;
      if (adviceIfUsed === null) return true;
      throw new Error(`that database already has data. ${adviceIfUsed}`);
    }
    return false;
  };
  // The first check refuses a site that is in use without making its servers wait.
  await checkData();
  if (isOnPostgres(db)) {
    // Running servers wait for these locks, and then find the whole data.
    await sql`lock table zmeika_schema, ${all}`.execute(db);
    if (await checkData()) await checkNobodyWaits(db);
    await sql`truncate ${all}`.execute(db);
  } else for (const table of tables.toReversed()) await db.deleteFrom(table).execute();
}

/** Locks a SQLite file until it is closed. That fails while any other process has the file open. */
async function excludeServers(db: Database, file: string): Promise<void> {
  await sql`pragma busy_timeout = 0`.execute(db);
  await sql`pragma locking_mode = exclusive`.execute(db);
  await db
    .transaction()
    .execute(() => Promise.resolve())
    .catch((cause: unknown) => {
      if ((cause as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw cause;
      throw new Error(`a server is using ${file}. Stop it first, so that no result is lost`, { cause });
    });
}

/**
 * A running server remembers players and tournaments that a restore would take away. Behind a pooler it has no
 * connection of its own to show it, but its next query waits for the locks of this transaction.
 */
async function checkNobodyWaits(db: Database): Promise<void> {
  for (const end = Date.now() + SERVER_SHOWS_MS; Date.now() < end;) {
    await sleep(100);
    const { rows } = await sql`
      select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))
    `.execute(db);
    if (rows.length > 0)
      throw new Error("a server is using that database. Stop every server first, so that no result is lost");
  }
}

async function checkFormat(backup: string): Promise<void> {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) throw new Error("there is no such file");
  const file = await open(backup);
  const { buffer } = await file.read(Buffer.alloc(256), 0, 256, 0).finally(() => file.close());
  const start = buffer.toString("latin1");
  if (/^PGDMP|PostgreSQL database dump/.test(start))
    throw new Error('the file comes from pg_dump. See "A file from pg_dump" in docs/database.md');
  if (!start.startsWith("SQLite format 3\0"))
    throw new Error("the file is not a backup from `zmeika database backup`");
}

async function knownVersion(db: Database): Promise<number> {
  const version = await versionOf(db);
  if (version === undefined) throw new Error("the source holds no data of Zmeika");
  return version;
}

function checkExists(file: string): void {
  if (!existsSync(file)) throw new Error(`There is no database at ${file}. Give its file with --database.`);
}

async function withDatabase<Value>(
  opening: Promise<Database>,
  task: (db: Database) => Promise<Value>,
): Promise<Value> {
  const db = await opening;
  return task(db).finally(() => db.destroy());
}

function failed(outcome: string): (cause: unknown) => never {
  return (cause) => {
    const { message, code = "" } = cause as NodeJS.ErrnoException;
    throw new Error(`${outcome}: ${message || code}.`, { cause });
  };
}
