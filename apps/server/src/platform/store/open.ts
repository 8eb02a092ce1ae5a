import { sql } from "kysely";
import pRetry from "p-retry";
import { connect } from "./engines.ts";
import { isPostgres, type Location } from "./location.ts";
import { checkVersion, MIGRATIONS, VERSION } from "./migrations.ts";
import type { Database } from "./tables.ts";

/** The number is arbitrary. It only has to differ from the locks of other programs. */
const MIGRATION_LOCK = 0x7a6d65696b61;

/** Opens the database and migrates it to this release's version. A database that is refused stays unchanged. */
export async function openDatabase(location: Location): Promise<Database> {
  const db = await connect(location);
  try {
    await db.transaction().execute((transaction) => migrate(transaction, isPostgres(location)));
    // Switching to WAL needs exclusive access to the file, and SQLite does not wait for that access.
    if (!isPostgres(location))
      await pRetry(() => sql`pragma journal_mode = wal`.execute(db), { retries: 8, minTimeout: 20 });
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

async function migrate(db: Database, onPostgres: boolean): Promise<void> {
  if (onPostgres) await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  const listing = onPostgres
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table'`;
  const { rows: tables } = await listing.execute(db);
  if (!tables.some(({ name }) => name === "zmeika_schema")) {
    if (tables.length > 0 && !onPostgres) throw new Error("it is another program's database");
    await sql`create table zmeika_schema (version integer not null)`.execute(db);
    await db.insertInto("zmeika_schema").values({ version: 0 }).execute();
  }
  const { version } = await db.selectFrom("zmeika_schema").select("version").executeTakeFirstOrThrow();
  checkVersion(version);
  if (version === VERSION) return;
  for (const statement of MIGRATIONS.slice(version).flatMap((migration) => migration.split(";")))
    await sql.raw(statement.replace("BLOB", onPostgres ? "bytea" : "blob")).execute(db);
  await db.updateTable("zmeika_schema").set({ version: VERSION }).execute();
}
