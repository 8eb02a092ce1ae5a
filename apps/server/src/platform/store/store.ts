import { Refusal, type RefusalData, refusalFor } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { remote, type Remote } from "../cluster/remote.ts";
import type { ServerConfig } from "../operations/config.ts";
import { isPostgres, type Location, shownLocation } from "./location.ts";
import type { Database } from "./tables.ts";

export interface Task {
  readonly location: Location;
  /** Lists the folders of the features that have queries. */
  readonly features: readonly string[];
  /** This is a query's name, or `open` or `close`. */
  readonly query: string;
  readonly args: readonly unknown[];
}

/** An error is sent as text, because it would lose its code between threads, and may quote a row. */
export type Reply =
  | { readonly value: unknown }
  | { readonly refusal: RefusalData }
  | { readonly problem: string; readonly mayPass: boolean };

/** Describes a module's queries as the main thread calls them, without the database as their first argument. */
export type Queries<Module> = Remote<{
  [Name in keyof Module]: Module[Name] extends (db: Database, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
}>;

/** These limit the running and the waiting queries. Any further query is refused at once. */
const AT_ONCE = 32;
const MOST_WAITING = 1000;
const ANSWER_MS = 8000;
const CLOSE_MS = 500;

/** Runs the database's queries on their own thread. On a server without a database, every query is refused. */
export class Store {
  readonly #location: Location;
  readonly #features: readonly string[];
  readonly #log: Logger;
  readonly #thread: Piscina<Task, Reply> | null;
  /**
   * Names the queries whose last run failed. Each is tracked separately, because reading still works on a full
   * disk.
   */
  readonly #failing = new Set<string>();
  #isUp = true;

  constructor({ database: location, dist }: ServerConfig, features: readonly string[], log: Logger) {
    this.#features = features;
    this.#location = location ?? "";
    this.#log = log;
    this.#thread =
      location === undefined
        ? null
        : new Piscina({
            filename: new URL("server-store.js", dist).href,
            minThreads: 1,
            maxThreads: 1,
            concurrentTasksPerWorker: AT_ONCE,
            maxQueue: MOST_WAITING,
            // With atomics, an idle thread would sleep and miss the answers from Postgres.
            atomics: "disabled",
            recordTiming: false,
            // The thread runs built code. A loader from the command line could load its modules twice.
            execArgv: [],
          }).on("error", (error) => log.error({ err: error }, "The database's thread failed"));
  }

  get exists(): boolean {
    return this.#thread !== null;
  }

  /** The database answered the last query, and stored the last result. */
  get isUp(): boolean {
    return this.exists && this.#isUp && !this.#failing.has("saveMatch");
  }

  /** Rejects if the database cannot be used. If Postgres is only away, each later query tries to connect again. */
  async open(): Promise<void> {
    const reply = await this.#thread?.run(this.#task("open"));
    if (!reply || !("problem" in reply)) return;
    if (reply.mayPass && isPostgres(this.#location)) this.#note("open", reply);
    else {
      await this.close();
      throw new Error(`The database ${shownLocation(this.#location)} cannot be used: ${reply.problem}.`);
    }
  }

  /** Each query may reject with a `Refusal`. After `databaseAway`, a write may still have been made. */
  queries<Module>(): Queries<Module> {
    return remote((query, args) => this.#run(query, args));
  }

  async close(): Promise<void> {
    if (!this.#thread) return;
    const closing = this.#thread.run(this.#task("close"));
    await pTimeout(closing, { milliseconds: CLOSE_MS }).catch(() => undefined);
    await this.#thread.destroy();
  }

  async #run(query: string, args: readonly unknown[]): Promise<unknown> {
    if (!this.#thread) throw refusalFor("noDatabase");
    const asking = this.#thread.run(this.#task(query, args));
    const reply = await pTimeout(asking, { milliseconds: ANSWER_MS }).catch((error: unknown): Reply => ({
      problem: (error as Error).message,
      mayPass: true,
    }));
    this.#note(query, reply);
    if ("value" in reply) return reply.value;
    throw "refusal" in reply ? new Refusal(reply.refusal) : refusalFor("databaseAway");
  }

  #task(query: string, args: readonly unknown[] = []): Task {
    return { location: this.#location, features: this.#features, query, args };
  }

  /** Logs once when a query starts to fail, and once when it works again. */
  #note(query: string, reply: Reply): void {
    this.#isUp = !("problem" in reply);
    if (!("problem" in reply)) {
      if (this.#failing.delete(query)) this.#log.info({ query }, "The database answers again");
    } else if (!this.#failing.has(query)) {
      this.#failing.add(query);
      this.#log.error({ query, problem: reply.problem }, "The database failed");
    }
  }
}
