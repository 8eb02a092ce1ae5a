import { availableParallelism } from "node:os";
import { type Refusal, refusalFor } from "@zmeika/protocol";
import { AddressCounts, SERVER_ITSELF } from "../net/address-counts.ts";
import type { Limits } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import { BotThread, type BrainName, type Brains, type Question } from "./bot-thread.ts";

const MOST_THREADS = 4;

/** Runs all the bots of one process. They think on their own threads, so that they never delay a tick. */
export class BotPool {
  readonly #threads: readonly BotThread[];
  readonly #limits: Limits;
  readonly #metrics: Metrics;
  readonly #seated = new AddressCounts();
  #questions = 0;

  constructor(script: URL, limits: Limits, metrics: Metrics) {
    // One core is left for the ticks.
    const length = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
    this.#threads = Array.from({ length }, () => new BotThread(script));
    this.#limits = limits;
    this.#metrics = metrics;
  }

  get mostInOneGame(): number {
    return Math.min(this.#limits.maxBots, this.#limits.maxBotsPerAddress);
  }

  /** Returns why a game that this address created cannot have that many more bots, or null if it can. */
  refusalOf(count: number, creator: string): Refusal | null {
    const { maxBots, maxBotsPerAddress } = this.#limits;
    if (this.#seated.total + count > maxBots) return refusalFor("serverBotLimit", { most: maxBots });
    if (creator === SERVER_ITSELF || this.#seated.of(creator) + count <= maxBotsPerAddress) return null;
    return refusalFor("addressBotLimit", { most: maxBotsPerAddress });
  }

  /** Adds bots to the count. A negative number takes them out. */
  count(change: number, creator: string): void {
    if (change !== 0) this.#seated.change(creator, change);
  }

  /** Resolves with null if the thread failed. */
  async ask<Name extends BrainName>(
    question: Omit<Question<Name>, "id" | "askedAt">,
  ): Promise<ReturnType<Brains[Name]> | null> {
    const thread = this.#threads.reduce((least, each) => (each.backlog < least.backlog ? each : least));
    const askedAt = Date.now();
    const reply = await thread.ask({ ...question, id: this.#questions++, askedAt });
    if (question.memory) Object.assign(question.memory, reply?.memory);
    const isLate = !reply || Date.now() > askedAt + question.withinMs;
    this.#metrics.botAnswered(isLate ? "late" : reply.hurried ? "hurried" : "in-time");
    return (reply?.answer ?? null) as ReturnType<Brains[Name]> | null;
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }
}
