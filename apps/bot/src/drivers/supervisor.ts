import { setImmediate } from "node:timers/promises";
import {
  type Answer,
  type AnyView,
  type Driver,
  type Fault,
  type GameTerms,
  type Mishap,
  TOO_LATE,
} from "./driver.ts";
import { within } from "./within.ts";

/** A brain that is only slow gets its time over again to finish, and at least this. */
const LEAST_GRACE_MS = 250;

/** Somebody else's brain from its start to its end. It takes one question at a time, and keeps no time itself. */
export interface Life {
  /** How much longer its first answer may take. */
  readonly startupMs?: number;
  /** Null once it can be asked, or else why it cannot. */
  loaded?(): Promise<string | null>;
  /** It may never settle. */
  ask(view: AnyView): Promise<Answer>;
  /** What is known of why it has not answered. */
  lateness?(): Fault;
  /** Drops the question in hand. Resolves with whether it can take another. */
  giveUp(): Promise<boolean>;
  stop(): void;
}

/** Holds a brain to its time, and starts it afresh for each game and after each hang or exit. */
export class Supervisor implements Driver {
  readonly #begin: (terms: GameTerms) => Life;
  #terms: GameTerms = { print: () => undefined };
  #life: Life | undefined;
  #loadProblem: string | null = null;
  #startupMs = 0;
  #recovery: Promise<Mishap | null> | undefined;

  constructor(begin: (terms: GameTerms) => Life) {
    this.#begin = begin;
  }

  async start(_view: AnyView, terms: GameTerms): Promise<void> {
    this.#terms = terms;
    await this.#recoverBy(this.#restart(null));
  }

  async move(view: AnyView, waitMs: number): Promise<Answer> {
    // Built-in rivals think on this thread. They go first, so that their time is not charged to this brain.
    await setImmediate();
    const [life, startupMs] = [this.#life, this.#startupMs];
    if (this.#recovery || !life) return TOO_LATE;
    if (this.#loadProblem !== null) {
      void this.#recoverBy(this.#restart("hung"));
      return { fault: `it could not be loaded again: ${this.#loadProblem}` };
    }
    this.#startupMs = 0;
    const canWait = this.#terms.seed !== undefined;
    const asking = life.ask(view);
    const answer = await within(waitMs + (canWait ? startupMs : 0), asking);
    if (answer) {
      if ("fault" in answer && answer.isFatal) void this.#recoverBy(this.#restart("ended"));
      return answer;
    }
    const graceMs = Math.max(LEAST_GRACE_MS, view.timeLimitMs) + (canWait ? 0 : startupMs);
    void this.#recoverBy(this.#awaitLate(life, within(graceMs, asking)));
    return life.lateness?.() ?? TOO_LATE;
  }

  async recover(): Promise<Mishap | null> {
    return (await this.#recovery) ?? null;
  }

  end(): Promise<void> {
    this.#life?.stop();
    this.#life = this.#recovery = undefined;
    return Promise.resolve();
  }

  #recoverBy(work: Promise<Mishap | null>): Promise<Mishap | null> {
    const recovery = work.finally(() => {
      if (this.#recovery === recovery) this.#recovery = undefined;
    });
    return (this.#recovery = recovery);
  }

  /** The late answer is dropped. Nothing is asked meanwhile, so it cannot pass for the next. */
  async #awaitLate(life: Life, late: Promise<Answer | undefined>): Promise<Mishap | null> {
    const answer = await late;
    const mishap = !answer ? "hung" : "fault" in answer && answer.isFatal ? "ended" : null;
    const goesOn = answer ? mishap === null : await life.giveUp();
    // The game may have ended meanwhile.
    return goesOn || life !== this.#life ? mishap : this.#restart(mishap);
  }

  async #restart(mishap: Mishap | null): Promise<Mishap | null> {
    this.#life?.stop();
    const life = (this.#life = this.#begin(this.#terms));
    this.#startupMs = life.startupMs ?? 0;
    const problem = (await life.loaded?.()) ?? null;
    if (life === this.#life) this.#loadProblem = problem;
    return mishap;
  }
}
