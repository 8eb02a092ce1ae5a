import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresDialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import { isPostgres, type Location } from "./location.ts";
import type { Database } from "./tables.ts";

const LOCK_WAIT_MS = 5000;
const POSTGRES_POOL = {
  max: 4,
  connectionTimeoutMillis: 3000,
  // A dead connection never answers, and a frozen process must not block the writes of other processes.
  query_timeout: 60_000,
  idle_in_transaction_session_timeout: 15_000,
  keepAlive: true,
};

/** Loads only the engine that is needed. No query is sent yet. */
export async function connect(location: Location): Promise<Database> {
  return new Kysely({ dialect: await (isPostgres(location) ? postgres(location) : sqlite(location)) });
}

async function postgres(connectionString: string): Promise<PostgresDialect> {
  const { Pool } = await import("pg");
  // A lost connection also emits an error event, which would end the thread. The next query reports the error.
  const pool = new Pool({ connectionString, ...POSTGRES_POOL })
    .on("error", () => undefined)
    .on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

/** A plain `begin` takes no lock, and its first write then fails at once if another process has written meanwhile. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

async function sqlite(file: string): Promise<SqliteDialect> {
  const { default: Sqlite } = await import("libsql");
  // The file holds addresses and chat, so only its owner may read it.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, "a", 0o600));
  const opened = new Sqlite(file);
  opened.exec(
    `pragma busy_timeout = ${LOCK_WAIT_MS}; pragma foreign_keys = on; pragma synchronous = full; pragma secure_delete = on`,
  );
  // Statements are reused, because libsql frees one only on garbage collection, which does not know its real size.
  const statements = new Map<string, ReturnType<typeof opened.prepare>>();
  const database = {
    get inTransaction() {
      return opened.inTransaction;
    },
    close: () => void opened.close(),
    prepare: (text: string) => statements.get(text) ?? statements.set(text, opened.prepare(text)).get(text),
  } as SqliteDatabase;
  return Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new LockingDriver({ database }),
  });
}
