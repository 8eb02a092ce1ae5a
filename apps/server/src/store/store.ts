import { Refusal } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import { isPostgres, type Location, shownLocation } from "./location.ts";
import type * as queries from "./queries.ts";
import type { Database } from "./tables.ts";
import type { Reply, Task } from "./worker.ts";

type Queries = typeof queries;
type ArgumentsOf<Query> = Query extends (db: Database, ...args: infer Rest) => unknown ? Rest : never;

/** Past these, a question is refused at once. */
const AT_ONCE = 32;
const MOST_WAITING = 1000;
const ANSWER_MS = 8000;
const CLOSE_MS = 500;

/** The way to the database, whose queries run on a thread of their own. A server without one has a store that refuses. */
export class Store {
  readonly #location: Location;
  readonly #log: Logger;
  readonly #thread: Piscina<Task, Reply> | null;
  /** Those whose last run failed. With a full disk, reading still works. */
  readonly #failing = new Set<string>();
  #isUp = true;

  constructor(location: Location | undefined, script: URL, log: Logger) {
    this.#location = location ?? "";
    this.#log = log;
    this.#thread =
      location === undefined
        ? null
        : new Piscina({
            filename: script.href,
            minThreads: 1,
            maxThreads: 1,
            concurrentTasksPerWorker: AT_ONCE,
            maxQueue: MOST_WAITING,
            // Otherwise an idle thread sleeps through the answers of Postgres.
            atomics: "disabled",
            recordTiming: false,
          }).on("error", (error) => log.error({ err: error }, "The database's thread failed"));
  }

  get exists(): boolean {
    return this.#thread !== null;
  }

  /** It answered the last question, and took the last result. */
  get isUp(): boolean {
    return this.exists && this.#isUp && !this.#failing.has("saveMatch");
  }

  /** Rejects if the database cannot be used. A Postgres that is only away is tried again with each question. */
  async open(): Promise<void> {
    const reply = await this.#thread?.run({ location: this.#location, query: "open", args: [] });
    if (!reply || "value" in reply) return;
    if (reply.mayPass && isPostgres(this.#location)) this.#note("open", reply);
    else {
      await this.close();
      throw new Error(`The database ${shownLocation(this.#location)} cannot be used: ${reply.problem}.`);
    }
  }

  /** Rejects with a `Refusal`. After `unavailable`, a write may have been made all the same. */
  async run<Name extends keyof Queries>(
    query: Name,
    ...args: ArgumentsOf<Queries[Name]>
  ): Promise<Awaited<ReturnType<Queries[Name]>>> {
    if (!this.#thread) throw noDatabase();
    const asking = this.#thread.run({ location: this.#location, query, args });
    const reply = await pTimeout(asking, { milliseconds: ANSWER_MS }).catch((error: unknown): Reply => ({
      problem: (error as Error).message,
      mayPass: true,
    }));
    this.#note(query, reply);
    if ("value" in reply) return reply.value as Awaited<ReturnType<Queries[Name]>>;
    throw databaseAway();
  }

  async close(): Promise<void> {
    if (!this.#thread) return;
    const closing = this.#thread.run({ location: this.#location, query: "close", args: [] });
    await pTimeout(closing, { milliseconds: CLOSE_MS }).catch(() => undefined);
    await this.#thread.destroy();
  }

  /** Each query's trouble is logged once. */
  #note(query: string, reply: Reply): void {
    this.#isUp = "value" in reply;
    if ("value" in reply) {
      if (this.#failing.delete(query)) this.#log.info({ query }, "The database answers again");
    } else if (!this.#failing.has(query)) {
      this.#failing.add(query);
      this.#log.error({ query, problem: reply.problem }, "The database failed");
    }
  }
}

export function databaseAway(): Refusal {
  return new Refusal("unavailable", "The database does not answer. Try again in a moment.");
}

export function noDatabase(): Refusal {
  return new Refusal(
    "gone",
    "This server keeps no database, so it has no names, history, ladder or tournaments.",
  );
}
