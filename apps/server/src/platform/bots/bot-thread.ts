import { Worker } from "node:worker_threads";
import { logger } from "@colyseus/core";
import type * as brains from "@zmeika/brains";

export type Brains = typeof brains;
/** Names the brains that `@zmeika/brains` exports. */
export type BrainName = {
  [Name in keyof Brains]: Brains[Name] extends (view: never, thinking: brains.Thinking) => unknown
    ? Name
    : never;
}[keyof Brains];

export interface Question<Name extends BrainName = BrainName> {
  readonly id: number;
  /** The question uses this address's share of the thread's time. */
  readonly owner: string;
  readonly brain: Name;
  /** This brain answers instead when time is short. */
  readonly quickBrain?: Name;
  readonly view: Parameters<Brains[Name]>[0];
  /** The brain may change the memory, which comes back with the answer. */
  readonly memory?: brains.Memory;
  /** The time is from `Date.now`, because all threads share that clock. */
  readonly askedAt: number;
  readonly withinMs: number;
}

export interface BotReply {
  readonly id: number;
  readonly answer: unknown;
  readonly memory: brains.Memory | undefined;
  /** The answer came from the quick brain. */
  readonly hurried: boolean;
}

/** Wraps a worker. The first question starts the worker, and the first question after a failure starts it again. */
export class BotThread {
  readonly #script: URL;
  readonly #waiting = new Map<number, (reply: BotReply | null) => void>();
  #worker: Worker | null = null;

  constructor(script: URL) {
    this.#script = script;
  }

  get backlog(): number {
    return this.#waiting.size;
  }

  /** Resolves with null if the worker failed. */
  ask(question: Question): Promise<BotReply | null> {
    (this.#worker ??= this.#start()).postMessage(question);
    return new Promise((resolve) => this.#waiting.set(question.id, resolve));
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    return new Worker(this.#script)
      .on("message", (reply: BotReply) => {
        this.#waiting.get(reply.id)?.(reply);
        this.#waiting.delete(reply.id);
      })
      .on("error", (error) => logger.error("A thread of the bots failed:", error))
      .on("exit", () => {
        this.#worker = null;
        for (const resolve of this.#waiting.values()) resolve(null);
        this.#waiting.clear();
      });
  }
}
