// The database's thread. Piscina calls what this exports.
import { sql } from "kysely";
import type { Location } from "./location.ts";
import { openDatabase } from "./open.ts";
import * as queries from "./queries.ts";
import type { Database } from "./tables.ts";

export interface Task {
  readonly location: Location;
  readonly query: keyof typeof queries | "open" | "close";
  readonly args: readonly unknown[];
}

/** An error loses its code between threads, and may quote a row. */
export type Reply = { readonly value: unknown } | { readonly problem: string; readonly mayPass: boolean };

/** The network's, and Postgres's while it starts, stops or is full. */
const PASSING = /^(E(CONN|HOST|NET|TIMEDOUT|NOTFOUND|AI_|PIPE)|08|53|57)/;

let opening: Promise<Database> | undefined;

export default async function run({ location, query, args }: Task): Promise<Reply> {
  try {
    if (query === "close") return await close().then(() => ({ value: null }));
    const db = await (opening ??= openDatabase(location).catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
    if (query === "open") return { value: null };
    return { value: await (queries[query] as (db: Database, ...args: unknown[]) => unknown)(db, ...args) };
  } catch (error) {
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const mayPass = PASSING.test(code) || message.startsWith("Connection terminated");
    return { problem: message || code, mayPass };
  }
}

async function close(): Promise<void> {
  const db = await opening;
  if (!db) return;
  // libsql leaves its last checkpoint to the collector. With this, the file alone holds all. Postgres refuses it.
  await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
  await db.destroy();
}
