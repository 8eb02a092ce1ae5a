// This file runs on the database's thread. Piscina calls its default export.
import { Refusal } from "@zmeika/protocol";
import { sql } from "kysely";
import { identify } from "./platform/players/identify.ts";
import { expire } from "./platform/records/expire.ts";
import { saveMatch } from "./platform/records/save-match.ts";
import { historyOf } from "./platform/records/stored-matches.ts";
import { openDatabase } from "./platform/store/open.ts";
import type { Reply, Task } from "./platform/store/store.ts";
import type { Database } from "./platform/store/tables.ts";

type Query = (db: Database, ...args: readonly unknown[]) => unknown;

/**
 * Matches the codes of temporary errors: those of the network, and those of a Postgres that starts, stops or is
 * full.
 */
const PASSING = /^(E(CONN|HOST|NET|TIMEDOUT|NOTFOUND|AI_|PIPE)|08|53|57)/;

let opening: Promise<Database> | undefined;
let loading: Promise<Map<string, Query>> | undefined;

export default async function run({ location, features, query, args }: Task): Promise<Reply> {
  try {
    if (query === "close") return await close().then(() => ({ value: null }));
    const queries = await (loading ??= loadQueries(features));
    const db = await (opening ??= openDatabase(location).catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
    if (query === "open") return { value: null };
    const ask = queries.get(query);
    if (!ask) throw new Error(`There is no query named ${query}`);
    return { value: await ask(db, ...args) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toJSON() };
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const mayPass = PASSING.test(code) || message.startsWith("Connection terminated");
    return { problem: message || code, mayPass };
  }
}

/** Loading a feature's `queries.ts` also adds its listeners to the platform's hooks. */
async function loadQueries(features: readonly string[]): Promise<Map<string, Query>> {
  const modules: object[] = [{ identify, saveMatch, expire, historyOf }];
  for (const name of features) modules.push((await import(`./features/${name}/queries.ts`)) as object);
  const queries = new Map<string, Query>();
  for (const [name, query] of modules.flatMap((module) => Object.entries(module) as [string, Query][])) {
    if (queries.has(name)) throw new Error(`Two queries are named ${name}`);
    queries.set(name, query);
  }
  return queries;
}

async function close(): Promise<void> {
  const db = await opening;
  if (!db) return;
  // libsql leaves its last checkpoint to the garbage collector. After this one, the main file holds all the data.
  // Postgres refuses the statement.
  await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
  await db.destroy();
}
