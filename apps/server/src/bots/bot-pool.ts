import { Worker } from "node:worker_threads";
import { logger } from "@colyseus/core";
import type { Direction, Level, View } from "@zmeika/brains";
import { Refusal } from "@zmeika/protocol";

export interface Question {
  readonly id: number;
  readonly level: Level;
  readonly view: View;
  /** When to stop thinking, by `Date.now`, which threads share. */
  readonly deadline: number;
}

export interface Answer {
  readonly id: number;
  readonly direction: Direction;
}

/** All the bots of one process. They share one thread, so that no amount of thinking delays a tick. */
export class BotPool {
  readonly #script: URL;
  readonly #capacity: number;
  readonly #waiting = new Map<number, (direction: Direction | null) => void>();
  #worker: Worker | null = null;
  #seated = 0;
  #questions = 0;

  constructor(script: URL, capacity: number) {
    this.#script = script;
    this.#capacity = capacity;
  }

  /** Why that many more bots cannot be had, if they cannot. */
  refusalOf(count: number): Refusal | null {
    if (this.#seated + count <= this.#capacity) return null;
    return new Refusal("limit", `This server runs at most ${this.#capacity} bots at once. Try again later.`);
  }

  /** Counts bots in, or with a negative number out. */
  count(change: number): void {
    this.#seated += change;
  }

  /** Null if the thread failed; the next question starts another. */
  think(level: Level, view: View, withinMs: number): Promise<Direction | null> {
    const id = this.#questions++;
    (this.#worker ??= this.#start()).postMessage({
      id,
      level,
      view,
      deadline: Date.now() + withinMs,
    } satisfies Question);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    return new Worker(this.#script)
      .on("message", ({ id, direction }: Answer) => {
        this.#waiting.get(id)?.(direction);
        this.#waiting.delete(id);
      })
      .on("error", (error) => logger.error("The bots' thread failed:", error))
      .on("exit", () => {
        this.#worker = null;
        for (const answer of this.#waiting.values()) answer(null);
        this.#waiting.clear();
      });
  }
}
