import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { waysToConnect } from "./postgres-tls.ts";

/** A connection is checked when an answer is this late. */
const SILENCE_MS = 3000;
/** A large query gets more time, as if the network carried only this much. */
const SLOWEST_BYTES_A_MS = 20;
/** The library would return a 64-bit integer as text. Ours are counts and match numbers, which fit a number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
const POOL = { types, max: 4, connectionTimeoutMillis: SILENCE_MS, keepAlive: true, pipeline: true };
const READ_ONLY = "25006";

/**
 * Every transaction starts with these statements. PgBouncer refuses such settings as start-up parameters, and in
 * transaction mode it gives each transaction another session. The first setting makes Postgres send numbers without
 * rounding them. The second keeps a frozen process from holding its locks.
 */
const PREAMBLE =
  "set local extra_float_digits = 3; set local idle_in_transaction_session_timeout = 15000; select pg_backend_pid() as pid";
/** The row locks rely on this level, so the database's own default is not used. */
const BEGIN = "begin isolation level read committed";

/** Lends connections to Kysely. It works through a pooler, and replaces connections that have gone silent. */
export class Connections implements PostgresPool {
  /** There is one pool for each way to connect. The one that worked last is first. */
  #pools: readonly pg.Pool[];
  readonly #idle = new Set<pg.PoolClient>();

  constructor(url: string) {
    // A lost connection also emits an error event, which would end the thread. The next query reports the error.
    this.#pools = waysToConnect(url).map((way) =>
      new pg.Pool({ ...way, ...POOL })
        .on("error", () => undefined)
        .on("connect", (client) => client.on("error", () => undefined))
        .on("release", (_error, client) => this.#idle.add(client))
        .on("acquire", (client) => this.#idle.delete(client))
        .on("remove", (client) => this.#idle.delete(client)),
    );
  }

  async connect(): Promise<PostgresPoolClient> {
    const problems: Error[] = [];
    for (const pool of this.#pools) {
      try {
        const client = await pool.connect();
        this.#pools = [pool, ...this.#pools.filter((other) => other !== pool)];
        return new Loan(client, pool.options, (loss) =>
          this.#idle.forEach((idle) => cut(idle, loss)),
        ) as unknown as PostgresPoolClient;
      } catch (error) {
        const problem = error as NodeJS.ErrnoException;
        // Another way cannot help if the pool is busy or the server is out of reach.
        if (problem.message.includes("timeout") || problem.syscall === "connect") throw problem;
        problems.push(problem);
      }
    }
    // If one way was turned away only for being that way, the other way's error says more.
    const telling = problems.filter(({ message }) => !/not support SSL|pg_hba|SSL required/.test(message));
    throw telling[0] ?? problems[0] ?? new Error("There is no way to connect");
  }

  async end(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
  }
}

/** A loan is the use of one connection, for one transaction or for one query. */
class Loan {
  readonly #client: pg.PoolClient;
  readonly #config: pg.ClientConfig;
  readonly #cutIdle: (loss: Error) => void;
  /** This is the Postgres process that runs the current transaction. */
  #pid: number | undefined;
  #isInTransaction = false;
  /** This says why the connection was given up. */
  #loss: Error | undefined;

  constructor(client: pg.PoolClient, config: pg.ClientConfig, cutIdle: (loss: Error) => void) {
    this.#client = client;
    this.#config = config;
    this.#cutIdle = cutIdle;
  }

  async query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const written = socketOf(this.#client).bytesWritten;
    const answer = this.#send(text, values);
    const stopWatching = this.#watch((socketOf(this.#client).bytesWritten - written) / SLOWEST_BYTES_A_MS);
    try {
      return await answer;
    } catch (error) {
      // After a failover, the old server may still answer, but only a new connection reaches the one that can write.
      if ((error as pg.DatabaseError).code === READ_ONLY) this.#giveUp(error as Error);
      throw this.#loss ?? error;
    } finally {
      stopWatching();
    }
  }

  release(isBroken = false): void {
    this.#client.release(isBroken || this.#loss !== undefined);
  }

  async #send(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (this.#isInTransaction) {
      this.#isInTransaction = text !== "commit" && text !== "rollback";
      return this.#client.query(text, values);
    }
    if (text === "begin" || text.startsWith("start transaction")) {
      this.#isInTransaction = true;
      return this.#begin(text === "begin" ? BEGIN : text);
    }
    // A single query needs the settings too. The three parts are sent together, so they take one round trip.
    const parts = [
      this.#begin(BEGIN),
      this.#client.query(text, values),
      this.#client.query("commit"),
    ] as const;
    await Promise.allSettled(parts);
    return (await Promise.all(parts))[1];
  }

  async #begin(statement: string): Promise<pg.QueryResult> {
    this.#pid = undefined;
    const results: unknown = await this.#client.query(`${statement}; ${PREAMBLE}`);
    const last = (results as pg.QueryResult<{ pid: number }>[]).at(-1) as pg.QueryResult<{ pid: number }>;
    this.#pid = last.rows[0]?.pid;
    return last;
  }

  /** Gives the connection up if nothing arrives and Postgres is not working on the query. Returns the way to stop. */
  #watch(extraMs: number): () => void {
    const socket = socketOf(this.#client);
    let isWatching = true;
    let read = socket.bytesRead;
    const check = async (): Promise<void> => {
      const isBusy = await this.#isBusy();
      // If this thread was the slow one, the answer is waiting to be read.
      await setImmediate();
      if (!isWatching) return;
      if (isBusy || socket.bytesRead > read) timer.refresh();
      else this.#giveUp(Object.assign(new Error("Postgres does not answer"), { code: "ETIMEDOUT" }));
      read = socket.bytesRead;
    };
    const timer = setTimeout(() => void check(), SILENCE_MS + extraMs);
    return () => {
      isWatching = false;
      clearTimeout(timer);
    };
  }

  /** Only another connection can tell a slow query from a lost one. */
  async #isBusy(): Promise<boolean> {
    if (this.#pid === undefined) return false;
    const other = new pg.Client({ ...this.#config, query_timeout: SILENCE_MS }).on("error", () => undefined);
    try {
      await other.connect();
      const { rowCount } = await other.query(
        "select from pg_stat_activity where pid = $1 and pid <> pg_backend_pid() and wait_event_type is distinct from 'Client'",
        [this.#pid],
      );
      return rowCount === 1;
    } catch {
      return false;
    } finally {
      void other.end();
    }
  }

  /** The idle connections lead to the same server, so they are given up too. */
  #giveUp(loss: Error): void {
    this.#loss = loss;
    this.#cutIdle(loss);
    cut(this.#client, loss);
  }
}

function socketOf(client: pg.PoolClient): Socket {
  const { stream } = client.connection;
  if (stream instanceof Socket) return stream;
  throw new Error("The connection to Postgres has no socket");
}

function cut(client: pg.PoolClient, loss: Error): void {
  // The event takes an idle connection out of its pool at once. The socket closes only later.
  client.emit("error", loss);
  socketOf(client).destroy();
}
