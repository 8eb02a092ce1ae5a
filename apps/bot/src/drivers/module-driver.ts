import type { View } from "@zmeika/brains";
import { BrainThread } from "./brain-thread.ts";
import { type Answer, type Driver, type GameTerms, TOO_LATE } from "./driver.ts";
import { within } from "./within.ts";

/** A brain that is only slow gets this long to finish, and keeps its thread and its memory. */
const GRACE_MS = 250;

/** A module in a thread of its own: a new one for each game, and after each hang or exit. */
export class ModuleDriver implements Driver {
  readonly #dist: string;
  readonly #url: string;
  #seed: number | undefined;
  #thread: BrainThread | undefined;
  #loadProblem: string | null = null;
  #recovery: Promise<void> | undefined;

  constructor(dist: string, url: string) {
    this.#dist = dist;
    this.#url = url;
  }

  start(_view: View, { seed }: GameTerms): Promise<void> {
    this.#seed = seed;
    return this.#recoverBy(this.#load());
  }

  async ready(): Promise<void> {
    await this.#recovery;
  }

  async move(view: View, limitMs: number): Promise<Answer> {
    const deadline = performance.now() + limitMs;
    if (this.#recovery) await within(limitMs, this.#recovery);
    const thread = this.#thread;
    if (this.#recovery || !thread) return TOO_LATE;
    const answer: Answer =
      this.#loadProblem === null
        ? await thread.ask(view, Math.max(1, deadline - performance.now()))
        : { fault: `it could not be loaded again: ${this.#loadProblem}`, stalled: true };
    if ("fault" in answer && answer.stalled) void this.#recoverBy(this.#revive(thread));
    return answer;
  }

  end(): Promise<void> {
    this.#thread?.stop();
    this.#thread = undefined;
    return Promise.resolve();
  }

  #recoverBy(work: Promise<void>): Promise<void> {
    const recovery = work.then(() => {
      if (this.#recovery === recovery) this.#recovery = undefined;
    });
    this.#recovery = recovery;
    return recovery;
  }

  async #revive(thread: BrainThread): Promise<void> {
    if (await thread.responds(GRACE_MS)) this.#loadProblem = null;
    // The game may have ended meanwhile.
    else if (thread === this.#thread) await this.#load();
  }

  async #load(): Promise<void> {
    this.#thread?.stop();
    const thread = (this.#thread = new BrainThread(this.#dist, this.#url, this.#seed));
    const problem = await thread.loaded();
    if (thread === this.#thread) this.#loadProblem = problem;
  }
}
