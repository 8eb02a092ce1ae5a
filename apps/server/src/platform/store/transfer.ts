import { existsSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import { connect } from "./engines.ts";
import { isPostgres, type Location, shownLocation } from "./location.ts";
import { MIGRATIONS } from "./migrations.ts";
import { openDatabase } from "./open.ts";
import { type Database, type Tables, write } from "./tables.ts";

/** The tables are in the order of their creation, so each comes after the tables that it refers to. */
const TABLES = Array.from(
  MIGRATIONS.join().matchAll(/create table (\w+)/g),
  ([, name]) => name as keyof Tables,
);
const ROWS_AT_ONCE = 500;

/** Makes a consistent copy, even while a server writes to the file. A failed backup leaves no partial copy. */
export async function backUp(file: Location, copy: string): Promise<void> {
  checkSource(file, "Back up Postgres with its own pg_dump.");
  if (existsSync(copy)) throw new Error(`${copy} exists already. Choose a new name for the backup.`);
  const partial = `${copy}.${process.pid}.partial`;
  const db = await connect(file);
  try {
    await mkdir(dirname(copy), { recursive: true });
    const handle = await open(partial, "wx", 0o600);
    await sql`vacuum into ${partial}`
      .execute(db)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(partial, copy);
  } finally {
    await rm(partial, { force: true });
    await db.destroy();
  }
}

/**
 * Copies a SQLite file into an empty Postgres database in one transaction. Returns the number of rows in each
 * table.
 */
export async function moveToPostgres(file: Location, url: Location): Promise<Record<string, number>> {
  checkSource(file, "Give the SQLite file with --database, and the Postgres URL as the argument.");
  if (!isPostgres(url)) throw new Error("The target looks like postgres://user:password@host/database.");
  const source = await opened(file);
  try {
    // The file is locked, because a running server would store results that the move leaves behind.
    await sql`pragma busy_timeout = 0`.execute(source);
    await sql`pragma locking_mode = exclusive`.execute(source);
    await write(source, () => Promise.resolve()).catch((cause: unknown) => {
      throw new Error(`A server is using ${file}. Stop it first, so that no result is left behind.`, {
        cause,
      });
    });
    const target = await opened(url);
    return await write(target, (db) => copyAll(source, db)).finally(() => target.destroy());
  } finally {
    await source.destroy();
  }
}

async function copyAll(source: Database, target: Database): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const table of TABLES) {
    if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst())
      throw new Error(`That Postgres database has ${table} already. Move into an empty one.`);
  }
  for (const table of TABLES) {
    counts[table] = 0;
    for (let after = 0; ;) {
      const { rows } = await sql<Record<string, unknown>>`
        select rowid as row_id, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${ROWS_AT_ONCE}
      `.execute(source);
      if (rows.length === 0) break;
      after = Number(rows.at(-1)?.row_id);
      for (const row of rows) {
        delete row.row_id;
        if (row.file instanceof ArrayBuffer) row.file = Buffer.from(row.file);
      }
      await target.insertInto(table).values(rows).execute();
      counts[table] += rows.length;
    }
  }
  await sql`analyze ${sql.join(TABLES.map((table) => sql.table(table)))}`.execute(target);
  return counts;
}

function checkSource(file: Location, advice: string): void {
  if (isPostgres(file)) throw new Error(`The database is not a SQLite file. ${advice}`);
  if (!existsSync(file)) throw new Error(`There is no database at ${file}. Give its file with --database.`);
}

function opened(location: Location): Promise<Database> {
  return openDatabase(location).catch((cause: unknown) => {
    const { message, code = "" } = cause as NodeJS.ErrnoException;
    throw new Error(`The database ${shownLocation(location)} cannot be used: ${message || code}.`, { cause });
  });
}
