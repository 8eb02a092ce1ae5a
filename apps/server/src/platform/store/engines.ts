import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, PostgresDialect, type SqliteDatabase, SqliteDialect, SqliteDriver } from "kysely";
import type Libsql from "libsql";
import pRetry from "p-retry";
import { isPostgres, type Location } from "./location.ts";
import type { Database } from "./tables.ts";

export const LOCK_WAIT_MS = 5000;
const LOCK_RETRY_MS = 20;

/** Loads only the engine that is needed. No query is sent yet. */
export async function connect(location: Location): Promise<Database> {
  return new Kysely({ dialect: await (isPostgres(location) ? postgres(location) : sqlite(location)) });
}

async function postgres(url: string): Promise<PostgresDialect> {
  const { Connections } = await import("./postgres-pool.ts");
  return new PostgresDialect({ pool: new Connections(url) });
}

/** SQLite is native code, and libsql does not have it for every system. */
export async function loadSqlite(): Promise<typeof Libsql> {
  try {
    return (await import("libsql")).default;
  } catch (cause) {
    const { platform, arch } = process;
    const remedy =
      platform === "win32" && arch === "arm64"
        ? "Install the x64 version of Node.js, which also runs on Windows on Arm, and then install Zmeika again"
        : "Install Zmeika again on this computer, with its optional dependencies";
    const [reason] = (cause as Error).message.split("\n");
    throw new Error(
      `SQLite cannot be loaded on ${platform} ${arch} (${reason}). ${remedy}. You can also give a Postgres URL or none as --database`,
      { cause },
    );
  }
}

/** Creates a missing file that only its owner may read, because a database holds addresses and chat. */
export function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // An existing file is not opened, because closing it would drop every lock that this process holds on it.
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
}

/**
 * A plain `begin` takes no lock, and its first write then fails at once if another process has written meanwhile. The
 * wait for the lock is not left to SQLite, because libsql aborts the process if its thread is ended during that wait.
 */
class LockingDriver extends SqliteDriver {
  readonly #opened: Libsql.Database;

  constructor(database: SqliteDatabase, opened: Libsql.Database) {
    super({ database });
    this.#opened = opened;
  }

  override async beginTransaction(): Promise<void> {
    const begin = (): void => {
      try {
        this.#opened.exec("pragma busy_timeout = 0; begin immediate");
      } finally {
        this.#opened.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
      }
    };
    await pRetry(begin, {
      retries: LOCK_WAIT_MS / LOCK_RETRY_MS,
      minTimeout: LOCK_RETRY_MS,
      factor: 1,
      shouldRetry: (error) => (error as NodeJS.ErrnoException).code?.startsWith("SQLITE_BUSY") ?? false,
    });
  }
}

async function sqlite(file: string): Promise<SqliteDialect> {
  const Sqlite = await loadSqlite();
  createPrivately(file);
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
    createDriver: () => new LockingDriver(database, opened),
  });
}
