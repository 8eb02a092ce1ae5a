import { sql } from "kysely";
import { tablesOf } from "./open.ts";
import { type Database, isOnPostgres, type Tables } from "./tables.ts";

/** Holds the number of rows in each table. */
export type Counts = Partial<Record<keyof Tables, number>>;
type Row = Record<string, unknown>;

const ROWS_AT_ONCE = 500;

/** Copies every row from one engine to either engine. Both databases have this version, and are in a transaction. */
export async function copyTables(source: Database, target: Database, version: number): Promise<Counts> {
  const counts: Counts = {};
  const tables = tablesOf(version);
  for (const table of tables) {
    let count = 0;
    for await (const rows of (isOnPostgres(source) ? readPostgres : readSqlite)(source, table)) {
      await target.insertInto(table).values(rows).execute();
      count += rows.length;
    }
    counts[table] = count;
  }
  if (isOnPostgres(target))
    await sql`analyze ${sql.join(tables.map((table) => sql.table(table)))}`.execute(target);
  return counts;
}

async function* readSqlite(db: Database, table: string): AsyncGenerator<Row[]> {
  for (let after = 0; ;) {
    const { rows } = await sql<Row>`
      select rowid as row_id, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${ROWS_AT_ONCE}
    `.execute(db);
    if (rows.length === 0) return;
    after = Number(rows.at(-1)?.row_id);
    for (const row of rows) {
      delete row.row_id;
      for (const [column, value] of Object.entries(row))
        if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
    }
    yield rows;
  }
}

async function* readPostgres(db: Database, table: string): AsyncGenerator<Row[]> {
  await sql`declare copying no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_AT_ONCE)} from copying`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copying`.execute(db);
}
