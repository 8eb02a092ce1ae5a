import { createHash } from "node:crypto";
import {
  type Expression,
  type ExpressionBuilder,
  type Kysely,
  PostgresIntrospector,
  sql,
  type SqlBool,
} from "kysely";
import { checkVersion } from "./migrations.ts";

// Times are milliseconds, and yes or no is 1 or 0: both engines read those back alike.
// A subject is a named player's `players.id`, which outlasts their keys, or else a guest's public id.

/** Each folder that owns tables adds them to this interface. */
export interface Tables {
  zmeika_schema: { version: number };
  /** Holds single values for the whole site. A value that has never been set has no row. */
  counters: { name: string; value: number };
}

export type Database = Kysely<Tables>;

export const DAY_MS = 86_400_000;

export function isoTime(ms: number): string {
  return new Date(ms).toISOString();
}

export function isOnPostgres(db: Database): boolean {
  return db.introspection instanceof PostgresIntrospector;
}

/** Postgres has ended a deadlock, or another transaction has just inserted the same unique value. */
const LOST_RACE = new Set(["40P01", "23505"]);
const MOST_TRIES = 4;

/**
 * Runs a task in a transaction. On Postgres many run at once, so a task must lock what it reads before it decides
 * anything from it. SQLite runs one at a time, and ignores these locks.
 *
 * - `names` are locked first. They stand for things that may have no row, such as a guest's public id or a limit on a
 *   whole table. Most tasks give `[]`.
 * - In the task, `lockPlayer` locks the holder of a key, and `lockRows` or `forUpdate` lock any other rows. Lock
 *   players first, then a feature's rows, then matches. A hook about a player or a match has its players locked.
 * - A task that loses a deadlock or a race for a unique value runs again, so it must change only the database.
 */
export async function write<Value>(
  database: Database,
  names: readonly string[],
  task: (db: Database) => Promise<Value>,
): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await database.transaction().execute(async (db) => {
        await lockNames(db, names);
        return task(db);
      });
    } catch (error) {
      if (tries === MOST_TRIES || !LOST_RACE.has((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}

/**
 * Locks names until the transaction ends. The same query reads the schema's version, which cannot change after that,
 * because a migration first locks the table that holds the version.
 */
export async function lockNames(db: Database, names: readonly string[]): Promise<void> {
  // All transactions take their locks in the same order, so they do not deadlock.
  const numbers = names.map((name) => createHash("sha256").update(name).digest().readIntBE(0, 6));
  numbers.sort((a, b) => a - b);
  const locks = sql`(select count(pg_advisory_xact_lock(number)) from unnest(${numbers}::bigint[]) as number)`;
  const { version } = await db
    .selectFrom("zmeika_schema")
    .select("version")
    .$if(isOnPostgres(db), (query) => query.select(locks.as("locks")))
    .executeTakeFirstOrThrow();
  checkVersion(version);
}

/** Makes a query lock the rows that it returns. Order the rows by their key, so that two queries do not deadlock. */
export function forUpdate<Query extends { forUpdate(): Query }>(db: Database, query: Query): Query {
  return isOnPostgres(db) ? query.forUpdate() : query;
}

// The functions below are short forms of the most common queries. Any other query is written with Kysely.

/** Holds values for some columns of a table. As a condition, it selects the rows that have all these values. */
type Columns<Name extends keyof Tables> = Partial<Tables[Name]>;

/** Kysely cannot check a query on a table that is not known yet, so these functions' signatures do the checking. */
type AnyTables = Record<string, Record<string, unknown>>;

export async function findRows<Name extends keyof Tables>(
  db: Database,
  table: Name,
  where: Columns<Name>,
): Promise<Tables[Name][]> {
  const query = untyped(db).selectFrom<string>(table).selectAll();
  return (await query.where(matching(where)).execute()) as Tables[Name][];
}

/** The condition should name a unique key. */
export async function findRow<Name extends keyof Tables>(
  db: Database,
  table: Name,
  where: Columns<Name>,
): Promise<Tables[Name] | undefined> {
  return (await findRows(db, table, where))[0];
}

/** Locks the rows until the transaction ends, and returns them as they are after any wait for the lock. */
export async function lockRows<Name extends keyof Tables>(
  db: Database,
  table: Name,
  where: Columns<Name>,
): Promise<Tables[Name][]> {
  const query = untyped(db).selectFrom<string>(table).selectAll();
  return (await forUpdate(db, query.where(matching(where))).execute()) as Tables[Name][];
}

export async function updateRows<Name extends keyof Tables>(
  db: Database,
  table: Name,
  where: Columns<Name>,
  changes: Columns<Name>,
): Promise<void> {
  await untyped(db).updateTable<string>(table).set(changes).where(matching(where)).execute();
}

/** Changes the row that has this unique key, or inserts the row if there is none. */
export async function upsertRow<Name extends keyof Tables, Key extends Columns<Name>>(
  db: Database,
  table: Name,
  key: Key,
  rest: Omit<Tables[Name], keyof Key>,
): Promise<void> {
  await untyped(db)
    .insertInto<string>(table)
    .values({ ...key, ...rest })
    .onConflict((conflict) => conflict.columns(Object.keys(key)).doUpdateSet(rest))
    .execute();
}

/** Returns the rows that have any of these keys. All the keys must name the same columns of text. */
export async function findEach<Name extends keyof Tables>(
  db: Database,
  table: Name,
  keys: readonly Columns<Name>[],
): Promise<Tables[Name][]> {
  const columns = sql.join(Object.keys(keys[0] ?? {}).map((column) => sql.ref(column)));
  const found: Tables[Name][] = [];
  for (const part of partsOf(db, keys)) {
    const values = sql.join(part.map((key) => sql`(${sql.join(Object.values(key))})`));
    const { rows } = await sql<Tables[Name]>`
      with wanted (${columns}) as (values ${values}) select * from wanted join ${sql.table(table)} using (${columns})
    `.execute(db);
    found.push(...rows);
  }
  return found;
}

/** If `key` is given, a row replaces the stored row that has the same key. */
type NewRows = {
  [Name in keyof Tables]: {
    readonly table: Name;
    readonly rows: readonly Tables[Name][];
    readonly key?: readonly (keyof Tables[Name])[];
  };
}[keyof Tables];

/** Inserts rows into several tables. Give each row once, and each table after the tables that it refers to. */
export async function putRows(db: Database, ...lists: readonly NewRows[]): Promise<void> {
  const inserts = lists.flatMap(({ table, rows, key }) => {
    const changes = Object.keys(rows[0] ?? {}).map((name) => [name, sql.ref(`excluded.${name}`)] as const);
    return partsOf<object>(db, rows).map((part) => {
      const insert = untyped(db).insertInto<string>(table).values(part);
      return key
        ? insert.onConflict((conflict) => conflict.columns(key).doUpdateSet(Object.fromEntries(changes)))
        : insert;
    });
  });
  if (!isOnPostgres(db)) for (const insert of inserts) await insert.execute();
  else if (inserts.length > 0) {
    const named = inserts.map((insert, index) => sql`${sql.id(`insert${index}`)} as (${insert})`);
    await sql`with ${sql.join(named)} select`.execute(db);
  }
}

/**
 * Postgres gets all the rows in one query, because each query crosses the network. SQLite gets one row at a time,
 * because it keeps a prepared statement for each different text.
 */
function partsOf<Row>(db: Database, rows: readonly Row[]): (readonly Row[])[] {
  return isOnPostgres(db) && rows.length > 0 ? [rows] : rows.map((row) => [row]);
}

export async function deleteRows<Name extends keyof Tables>(
  db: Database,
  table: Name,
  where: Columns<Name>,
): Promise<void> {
  await untyped(db).deleteFrom<string>(table).where(matching(where)).execute();
}

function untyped(db: Database): Kysely<AnyTables> {
  return db as unknown as Kysely<AnyTables>;
}

/** Kysely's shorter `eb.and(where)` skips a value that is `undefined`, and so could select every row. */
function matching(where: object): (eb: ExpressionBuilder<AnyTables, string>) => Expression<SqlBool> {
  return (eb) =>
    eb.and(Object.entries(where).map(([column, value]) => eb(column, value === null ? "is" : "=", value)));
}
