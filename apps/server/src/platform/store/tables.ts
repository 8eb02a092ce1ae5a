import type { Expression, ExpressionBuilder, Kysely, SqlBool } from "kysely";
import { checkVersion } from "./migrations.ts";

// Times are milliseconds, and yes or no is 1 or 0: both engines read those back alike.
// A subject is a named player's `players.id`, which outlasts their keys, or else a guest's public id.

/** Each folder that owns tables adds them to this interface. */
export interface Tables {
  zmeika_schema: { version: number };
}

export type Database = Kysely<Tables>;

export const DAY_MS = 86_400_000;

export function isoTime(ms: number): string {
  return new Date(ms).toISOString();
}

/** Runs a task in a transaction. Only one such transaction runs at a time, across all processes. */
export function write<Value>(db: Database, task: (db: Database) => Promise<Value>): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    const locked = await transaction
      .updateTable("zmeika_schema")
      .set((eb) => ({ version: eb.ref("version") }))
      .returning("version")
      .executeTakeFirstOrThrow();
    checkVersion(locked.version);
    return task(transaction);
  });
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
