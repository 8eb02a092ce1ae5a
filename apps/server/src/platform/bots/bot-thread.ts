import { Worker } from "node:worker_threads";
import { logger } from "@colyseus/core";
import type * as brains from "@zmeika/brains";

export type Brains = typeof brains;
/** The brains that `@zmeika/brains` exports, by their names there. */
export type BrainName = {
  [Name in keyof Brains]: Brains[Name] extends (view: never, thinking: brains.Thinking) => unknown
    ? Name
    : never;
}[keyof Brains];

export interface Question<Name extends BrainName = BrainName> {
  readonly id: number;
  /** The address whose share of the time it uses. */
  readonly owner: string;
  readonly brain: Name;
  /** Answers in its place when time is short. */
  readonly quickBrain?: Name;
  readonly view: Parameters<Brains[Name]>[0];
  /** It comes back with the answer, as the brain has left it. */
  readonly memory?: brains.Memory;
  /** By `Date.now`, which threads share. */
  readonly askedAt: number;
  readonly withinMs: number;
}

export interface BotReply {
  readonly id: number;
  readonly answer: unknown;
  readonly memory: brains.Memory | undefined;
  /** It came from the quick brain. */
  readonly hurried: boolean;
}

/** A worker, started by its first question and again by the first after a failure. */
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

  /** Null if the worker failed. */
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
