import { Worker } from "node:worker_threads";
import { logger } from "@colyseus/core";
import type * as brains from "@zmeika/brains";
import { Refusal } from "@zmeika/protocol";
import { AddressCounts, SERVER_ITSELF } from "../net/address-counts.ts";
import type { Limits } from "../operations/limits.ts";

type Brains = typeof brains;
/** The brains that `@zmeika/brains` exports, by their names there. */
export type BrainName = {
  [Name in keyof Brains]: Brains[Name] extends (view: never, isOutOfTime: () => boolean) => unknown
    ? Name
    : never;
}[keyof Brains];

export interface Question {
  readonly id: number;
  readonly brain: BrainName;
  readonly view: unknown;
  /** When to stop thinking, by `Date.now`, which threads share. */
  readonly deadline: number;
}

export interface Reply {
  readonly id: number;
  readonly answer: unknown;
}

/** All the bots of one process. They share one thread, so that no amount of thinking delays a tick. */
export class BotPool {
  readonly #script: URL;
  readonly #limits: Limits;
  readonly #waiting = new Map<number, (answer: unknown) => void>();
  #worker: Worker | null = null;
  readonly #seated = new AddressCounts();
  #questions = 0;

  constructor(script: URL, limits: Limits) {
    this.#script = script;
    this.#limits = limits;
  }

  get mostInOneGame(): number {
    return Math.min(this.#limits.maxBots, this.#limits.maxBotsPerAddress);
  }

  /** Why that many more bots cannot be had in a game that this address created, if they cannot. */
  refusalOf(count: number, creator: string): Refusal | null {
    const { maxBots, maxBotsPerAddress } = this.#limits;
    if (this.#seated.total + count > maxBots)
      return new Refusal("limit", `This server runs at most ${maxBots} bots at once.`);
    if (creator === SERVER_ITSELF || this.#seated.of(creator) + count <= maxBotsPerAddress) return null;
    return new Refusal("limit", `One address may have at most ${maxBotsPerAddress} bots in its games.`);
  }

  /** Counts bots in, or with a negative number out. */
  count(change: number, creator: string): void {
    if (change !== 0) this.#seated.change(creator, change);
  }

  /** Null if the thread failed; the next question starts another. */
  ask<Name extends BrainName>(
    brain: Name,
    view: Parameters<Brains[Name]>[0],
    withinMs = Infinity,
  ): Promise<ReturnType<Brains[Name]> | null> {
    const question: Question = { id: this.#questions++, brain, view, deadline: Date.now() + withinMs };
    (this.#worker ??= this.#start()).postMessage(question);
    return new Promise((resolve) => this.#waiting.set(question.id, resolve as (answer: unknown) => void));
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
  }

  #start(): Worker {
    return new Worker(this.#script)
      .on("message", ({ id, answer }: Reply) => {
        this.#waiting.get(id)?.(answer);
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
