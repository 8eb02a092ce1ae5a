import { Refusal, type RefusalData, refusalFor } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { remote, type Remote } from "../cluster/remote.ts";
import { SERVER_ITSELF } from "../net/address-counts.ts";
import { betweenTicks } from "../net/between-ticks.ts";
import type { Body } from "../net/body.ts";
import { keepTracking, requestAddress } from "../net/request-address.ts";
import type { ServerConfig } from "../operations/config.ts";
import { AddressQueue } from "./address-queue.ts";
import { isPostgres, type Location, shownLocation } from "./location.ts";
import type { Database } from "./tables.ts";

export interface Task {
  readonly location: Location;
  /** Lists the folders of the features that have queries for this thread. */
  readonly features: readonly string[];
  /** This is a query's name, or `names`, `open` or `close`. */
  readonly query: string;
  readonly args: readonly unknown[];
  readonly isLookUp: boolean;
  /** A visitor can ask again and again, so the answer must be small or be bytes. */
  readonly isForVisitor: boolean;
  readonly asJson: boolean;
}

/** An error is sent as text, because it would lose its code between threads, and may quote a row. */
export type Outcome =
  | { readonly value: unknown }
  | { readonly refusal: RefusalData }
  | { readonly problem: string; readonly mayPass: boolean };

/** `busyMs` is the time for which the thread was working while it had the query. */
export type Reply = Outcome & { readonly busyMs: number };

/** Describes a module's queries as the main thread calls them, without the database as their first argument. */
export type Queries<Module> = Remote<{
  [Name in keyof Module]: Module[Name] extends (db: Database, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
}>;

export type JsonQueries<Module> = Queries<{
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => Body
    : never;
}>;

/** A thread has at most this many queries at once. Look-ups are answered in batches, so their thread takes many. */
const AT_ONCE = { queries: 32, lookUps: 1000 };
type Folders = Record<keyof typeof AT_ONCE, readonly string[]>;
const MOST_WAITING = 1000;
/** One of the four connections to Postgres stays free for the server's own work. */
const VISITORS_AT_ONCE = 3;
/** A request can end a match, but storing the result is always the server's own work. */
const SAVING = "saveMatch";
const ANSWER_MS = 8000;
const CLOSE_MS = 500;

/**
 * Runs the database's queries on their own thread, and look-ups on another. Visitors' queries take turns by address,
 * and the server's own go first. On a server without a database, every query is refused.
 */
export class Store {
  readonly #location: Location;
  readonly #features: Folders;
  readonly #log: Logger;
  readonly #threads: Record<keyof typeof AT_ONCE, Piscina<Task, Reply>> | null;
  readonly #turns = new AddressQueue(VISITORS_AT_ONCE);
  #lookUps: readonly string[] = [];
  /**
   * Names the queries whose last run failed. Each is tracked separately, because reading still works on a full
   * disk.
   */
  readonly #failing = new Set<string>();
  #isUp = true;
  #isClosed = false;

  constructor({ database: location, dist }: ServerConfig, features: Folders, log: Logger) {
    this.#features = features;
    this.#location = location ?? "";
    this.#log = log;
    const start = (atOnce: number): Piscina<Task, Reply> =>
      new Piscina<Task, Reply>({
        filename: new URL("server-store.js", dist).href,
        minThreads: 1,
        maxThreads: 1,
        concurrentTasksPerWorker: atOnce,
        maxQueue: MOST_WAITING,
        // By default, each thread would take several times as much memory for new objects.
        resourceLimits: { maxYoungGenerationSizeMb: 6 },
        // With atomics, an idle thread would sleep and miss the answers from Postgres.
        atomics: "disabled",
        recordTiming: false,
        // The thread runs built code. A loader from the command line could load its modules twice.
        execArgv: [],
      }).on("error", (error) => {
        // A query that is cut off by the stop still answers.
        if (!this.#isClosed) log.error({ err: error }, "The database's thread failed");
      });
    this.#threads =
      location === undefined
        ? null
        : {
            queries: start(AT_ONCE.queries),
            lookUps: start(AT_ONCE.lookUps),
          };
  }

  get exists(): boolean {
    return this.#threads !== null;
  }

  get isOpen(): boolean {
    return this.exists && !this.#isClosed;
  }

  /** The database answered the last query, and stored the last result. */
  get isUp(): boolean {
    return this.exists && this.#isUp && !this.#failing.has(SAVING);
  }

  /** Rejects if the database cannot be used. If Postgres is only away, each later query tries to connect again. */
  async open(): Promise<void> {
    if (!this.#threads) return;
    const [reply, names] = await Promise.all([
      this.#threads.queries.run(this.#task("open")),
      this.#threads.lookUps.run(this.#task("names", { isLookUp: true })),
    ]);
    if (!("value" in names)) {
      await this.close();
      throw new Error("The database's look-ups cannot be loaded.", { cause: names });
    }
    this.#lookUps = names.value as string[];
    if (!("problem" in reply)) return;
    if (reply.mayPass && isPostgres(this.#location)) this.#note("open", reply);
    else {
      await this.close();
      throw new Error(`The database ${shownLocation(this.#location)} cannot be used: ${reply.problem}.`);
    }
  }

  /**
   * Each query may reject with a `Refusal`. After `databaseAway`, a write may still have been made. A query is charged
   * to the address whose request caused it. Give `address` only for work that is done outside a request.
   */
  queries<Module>(address?: string): Queries<Module> {
    return remote((query, args) => this.#run(query, args, address ?? requestAddress()));
  }

  /** Works like `queries`, but each answer comes as finished JSON for `sendBody`, and so may have any size. */
  jsonQueries<Module>(): JsonQueries<Module> {
    return remote((query, args) => this.#run(query, args, requestAddress(), true));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    if (!this.#threads) return;
    for (const thread of [this.#threads.lookUps, this.#threads.queries]) {
      const closing = thread.run(this.#task("close", { isLookUp: thread === this.#threads.lookUps }));
      await pTimeout(closing, { milliseconds: CLOSE_MS }).catch(() => undefined);
      await thread.destroy();
    }
  }

  async #run(query: string, args: readonly unknown[], address: string, asJson = false): Promise<unknown> {
    if (!this.#threads) throw refusalFor("noDatabase");
    const isLookUp = this.#lookUps.includes(query);
    const isForVisitor = !isLookUp && query !== SAVING && address !== SERVER_ITSELF;
    const thread = this.#threads[isLookUp ? "lookUps" : "queries"];
    // A route goes on after its client has hung up, and its next query must still be charged to that address.
    const release = keepTracking();
    try {
      const endTurn = isForVisitor ? await this.#turns.turnOf(address) : undefined;
      const asking = thread.run(this.#task(query, { args, isLookUp, isForVisitor, asJson }));
      const reply = await pTimeout(asking, { milliseconds: ANSWER_MS }).catch((error: unknown): Reply => ({
        problem: (error as Error).message,
        mayPass: true,
        busyMs: 0,
      }));
      endTurn?.(reply.busyMs);
      this.#note(query, reply);
      // Many answers can arrive together, and the requests that go on with them must not all delay the same tick.
      if (!isLookUp) await betweenTicks(address);
      if ("value" in reply) return reply.value;
      throw "refusal" in reply ? new Refusal(reply.refusal) : refusalFor("databaseAway");
    } finally {
      release();
    }
  }

  #task(query: string, details: Partial<Task> = {}): Task {
    const usual = {
      location: this.#location,
      features: this.#features[details.isLookUp ? "lookUps" : "queries"],
      isLookUp: false,
      isForVisitor: false,
      asJson: false,
    };
    return { ...usual, query, args: [], ...details };
  }

  /** Logs once when a query starts to fail, and once when it works again. */
  #note(query: string, reply: Reply): void {
    this.#isUp = !("problem" in reply);
    if (!("problem" in reply)) {
      if (this.#failing.delete(query)) this.#log.info({ query }, "The database answers again");
    } else if (!this.#failing.has(query) && !this.#isClosed) {
      this.#failing.add(query);
      this.#log.error({ query, problem: reply.problem }, "The database failed");
    }
  }
}
