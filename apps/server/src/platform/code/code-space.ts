// This file runs on the database's thread.
import { refusalFor } from "@zmeika/protocol";
import { sql } from "kysely";
import { Hook } from "../operations/hook.ts";
import { MEGABYTE } from "../operations/limits.ts";
import { type Database, findRow, lockNames, type Tables, upsertRow } from "../store/tables.ts";

/** This names both the lock, and the counter of the stored bytes. */
const STORAGE = "code storage";
/** A row and its indexes take about this many bytes. */
export const ROW_BYTES = 200;

/** A write that stores code gets the limits, as they are for the address that asks. */
export interface CodeSpace {
  readonly mostMegabytes: number;
  readonly isAddressFull: boolean;
}

/** A write that stores code returns its reply, and the bytes to charge to the address. */
export interface Stored<Reply> {
  readonly reply: Reply;
  readonly grown: number;
}

/** Each listener returns the bytes that its feature holds now. */
export const codeCounted = new Hook<[db: Database], number>();

/**
 * Counts the bytes that a transaction has added, or throws a `Refusal`, which undoes it. Call this last. Deletions
 * are not counted, so the tables are summed again whenever the counter reaches the limit.
 */
export async function takeCodeSpace(db: Database, grown: number, space: CodeSpace): Promise<void> {
  if (grown <= 0) return;
  if (space.isAddressFull) throw refusalFor("addressCodeLimit");
  await lockNames(db, [STORAGE]);
  const most = space.mostMegabytes * MEGABYTE;
  let value = ((await findRow(db, "counters", { name: STORAGE }))?.value ?? Infinity) + grown;
  if (value > most) value = (await codeCounted.call(db)).reduce((sum, bytes) => sum + bytes, 0);
  if (value > most) throw refusalFor("codeStorageFull", { megabytes: space.mostMegabytes });
  await upsertRow(db, "counters", { name: STORAGE }, { value });
}

/** Sums the column `bytes` of these tables. Each needs an index with that column, so that no code is read. */
export async function storedBytes(db: Database, ...tables: (keyof Tables)[]): Promise<number> {
  let sum = 0;
  for (const table of tables) {
    const total = sql<number | null>`sum(bytes + ${sql.lit(ROW_BYTES)})`.as("total");
    sum += Number((await db.selectFrom(table).select(total).executeTakeFirstOrThrow()).total);
  }
  return sum;
}
