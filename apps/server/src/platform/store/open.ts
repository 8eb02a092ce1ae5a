import { sql } from "kysely";
import pRetry from "p-retry";
import { connect } from "./engines.ts";
import { isPostgres, type Location } from "./location.ts";
import { checkVersion, MIGRATIONS, VERSION } from "./migrations.ts";
import { refoldNames } from "./refold-names.ts";
import { type Database, isOnPostgres, type Tables } from "./tables.ts";

/** The number is arbitrary. It only has to differ from the locks of other programs. */
const MIGRATION_LOCK = 0x7a6d65696b61;
/** PgBouncer gives all its errors the code of a lost connection. Waiting does not help against these ones. */
const POOLER_REFUSAL = /authentication failed|no such (user|database)|unsupported|not allowed|SSL required/i;

/**
 * Opens the database, and migrates it to `version`. A database that is refused stays unchanged. Only a backup needs an
 * earlier version than this release's.
 */
export async function openDatabase(location: Location, version = VERSION): Promise<Database> {
  const db = await connect(location);
  try {
    await db.transaction().execute((transaction) => migrate(transaction, version));
    // Switching to WAL needs exclusive access to the file, and SQLite does not wait for that access.
    if (!isPostgres(location))
      await pRetry(() => sql`pragma journal_mode = wal`.execute(db), { retries: 8, minTimeout: 20 });
    return db;
  } catch (error) {
    await db.destroy();
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === "08P01" && POOLER_REFUSAL.test(message) ? new Error(message, { cause: error }) : error;
  }
}

/** These tables describe running servers and their games, so they belong in no backup. */
export const TRANSIENT: readonly (keyof Tables)[] = ["leases", "checkpoints", "checkpoint_parts"];

/** Lists the tables with lasting data, in the order of their creation. So each comes after those that it refers to. */
export function tablesOf(version: number): (keyof Tables)[] {
  const statements = MIGRATIONS.slice(0, version).join();
  return Array.from(statements.matchAll(/create table (\w+)/g), ([, name]) => name as keyof Tables).filter(
    (name) => !TRANSIENT.includes(name),
  );
}

/** Returns undefined if Zmeika has never opened the database. */
export async function versionOf(db: Database): Promise<number | undefined> {
  const listing = isOnPostgres(db)
    ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'zmeika_schema'`
    : sql`select 1 from sqlite_master where name = 'zmeika_schema'`;
  if ((await listing.execute(db)).rows.length === 0) return undefined;
  const { version } = await db.selectFrom("zmeika_schema").select("version").executeTakeFirstOrThrow();
  checkVersion(version);
  return version;
}

/** Checks the database and migrates it. Call this in a transaction. */
export async function migrate(db: Database, wanted = VERSION): Promise<void> {
  const onPostgres = isOnPostgres(db);
  if (onPostgres) await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  const version = await versionOf(db);
  if (onPostgres) await checkPostgres(db, version);
  if (version === wanted) return;
  if (version === undefined) {
    await checkUnused(db);
    await sql`create table zmeika_schema (version integer not null)`.execute(db);
    await db.insertInto("zmeika_schema").values({ version: 0 }).execute();
  }
  // Every write reads this table first, so the lock waits for the running writes and holds back new ones.
  if (onPostgres) await sql`lock table zmeika_schema`.execute(db);
  for (const statement of MIGRATIONS.slice(version, wanted).flatMap((migration) => migration.split(";")))
    if (onPostgres || !statement.includes("alter column"))
      await sql.raw(statement.replace("BLOB", onPostgres ? "bytea" : "blob")).execute(db);
  if (wanted === VERSION) await refoldNames(db);
  await db.updateTable("zmeika_schema").set({ version: wanted }).execute();
}

/** Refuses a database that would open, but could not store everything. */
async function checkPostgres(db: Database, version: number | undefined): Promise<void> {
  const { rows } = await sql<{ encoding: string; read_only: boolean; denied: string | null }>`
    select
      current_setting('server_encoding') as encoding,
      current_setting('transaction_read_only')::boolean as read_only,
      (select min(relname::text) from pg_class, unnest(array['select', 'insert', 'update', 'delete']) as privilege
        where relname = any(${tablesOf(version ?? 0)}) and pg_table_is_visible(oid)
        and not has_table_privilege(oid, privilege)) as denied
  `.execute(db);
  for (const { encoding, read_only, denied } of rows) {
    // SQL_ASCII keeps any bytes unchanged, so the data that such a database already has is whole.
    if (encoding !== "UTF8" && !(encoding === "SQL_ASCII" && version !== undefined)) {
      const rescue =
        version === undefined
          ? ""
          : ". Then move the data with `zmeika database backup` and `zmeika database restore`";
      throw new Error(
        `its encoding is ${encoding}, and players' names need UTF8. Create another database with \`createdb --encoding=UTF8 --locale=C --template=template0 NAME\`${rescue}`,
      );
    }
    if (read_only)
      throw new Error("it is read-only. Give the URL of the primary server, and a user who may write");
    if (denied)
      throw new Error(`this user may not change the table ${denied}. Connect as the owner of the tables`);
  }
}

/** Other programs also read `DATABASE_URL`, so the variable may have been set for one of them. */
async function checkUnused(db: Database): Promise<void> {
  // An extension's tables do not count. Other schemas count unless Zmeika was given a schema of its own.
  const listing = isOnPostgres(db)
    ? sql<{ name: string }>`
        select c.oid::regclass::text as name from pg_class c join pg_namespace n on n.oid = c.relnamespace
        where relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
          and (nspname = current_schema() or current_schema() = 'public' and pg_get_userbyid(relowner) = current_user)
          and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
        limit 1`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table' limit 1`;
  const [table] = (await listing.execute(db)).rows;
  if (table)
    throw new Error(
      `it is another program's database, with the table ${table.name}. Give Zmeika its own database with --database or DATABASE_URL`,
    );
}
