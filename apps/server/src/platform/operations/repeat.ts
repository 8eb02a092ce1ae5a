import { setTimeout as sleep } from "node:timers/promises";
import { logger } from "@colyseus/core";
import { Refusal } from "@zmeika/protocol";

/** Runs a task again and again, with a pause after each run. */
export class Repeater {
  readonly #task: () => Promise<unknown>;
  readonly #pauseMs: () => number;
  readonly #stopping = new AbortController();
  #running = Promise.resolve();

  constructor(task: () => Promise<unknown>, pauseMs: number | (() => number)) {
    this.#task = task;
    this.#pauseMs = typeof pauseMs === "number" ? () => pauseMs : pauseMs;
  }

  /** Resolves when the first run is over. */
  start(): Promise<void> {
    const first = this.#run();
    this.#running = first.then(async () => {
      const { signal } = this.#stopping;
      while (await sleep(this.#pauseMs(), true, { signal }).catch(() => false)) await this.#run();
    });
    return first;
  }

  /** Resolves when no run is in progress. */
  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#running;
  }

  async #run(): Promise<void> {
    try {
      await this.#task();
    } catch (error) {
      // A refusal means that the database or Redis is away. That outage is logged elsewhere.
      if (!(error instanceof Refusal)) logger.error("A repeated task failed:", error);
    }
  }
}
