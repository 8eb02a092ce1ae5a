import {
  type Answer,
  type AnyView,
  type Driver,
  type Fault,
  type GameTerms,
  type Mishap,
  TOO_LATE,
} from "./driver.ts";
import { faultText } from "./fault-clauses.ts";
import { sleep, within } from "./within.ts";

/** A slow brain gets its time limit once more to finish, and at least this long. */
const LEAST_GRACE_MS = 250;
/** In live play, the wait before each restart doubles while a brain keeps exiting without an answer. */
const PAUSE_MS = { first: 125, longest: 30_000 };

/** A BrainInstance is one run of a user's brain. It takes one question at a time, and has no time limit of its own. */
export interface BrainInstance {
  /** The first answer may take this much longer than the others. */
  readonly startupMs?: number;
  /** Resolves with null when the brain can be asked, or with the reason why it cannot. */
  loaded?(): Promise<string | null>;
  /** The promise may never settle. After `patienceMs`, the brain counts as hung. */
  ask(view: AnyView, patienceMs: number): Promise<Answer>;
  /** Explains, as far as it is known, why the brain has not answered. */
  lateness?(): Fault;
  /** Drops the current question, and resolves with whether the brain can take another. */
  giveUp(): Promise<boolean>;
  stop(): void;
}

/** A Supervisor enforces a brain's time limit, and restarts the brain for each game and after each hang or exit. */
export class Supervisor implements Driver {
  readonly #begin: (terms: GameTerms) => BrainInstance;
  #terms: GameTerms = { isLive: true, print: () => undefined };
  #instance: BrainInstance | undefined;
  #loadProblem: string | null = null;
  #startupMs = 0;
  #isFirstMove = true;
  /** This counts the restarts since the brain's last answer. */
  #restarts = 0;
  #recovery: Promise<Mishap | null> | undefined;

  constructor(begin: (terms: GameTerms) => BrainInstance) {
    this.#begin = begin;
  }

  async start(_view: AnyView, terms: GameTerms): Promise<void> {
    this.#terms = terms;
    this.#isFirstMove = true;
    this.#restarts = 0;
    await this.#recoverBy(this.#restart(null));
  }

  async move(view: AnyView, waitMs: number): Promise<Answer> {
    // Built-in rivals think on this thread. They go first, so that their time is not charged to this brain.
    await Promise.resolve();
    const instance = this.#instance;
    const startupMs = this.#startupMs;
    if (this.#recovery || !instance) return TOO_LATE;
    if (this.#loadProblem !== null) {
      void this.#recoverBy(this.#restart("hung"));
      return { fault: faultText("notLoaded", this.#loadProblem) };
    }
    this.#startupMs = 0;
    // The brain gets extra start time only at the start of a game. Otherwise it could gain time by exiting.
    const canWait = this.#isFirstMove && !this.#terms.isLive;
    this.#isFirstMove = false;
    const limitMs = waitMs + (canWait ? startupMs : 0);
    const graceMs = Math.max(LEAST_GRACE_MS, view.timeLimitMs) + (canWait ? 0 : startupMs);
    const asking = instance.ask(view, limitMs + graceMs);
    const answer = await within(limitMs, asking);
    const outcome = answer ?? instance.lateness?.() ?? TOO_LATE;
    if (!("fault" in outcome)) this.#restarts = 0;
    else if (outcome.isFatal) void this.#recoverBy(this.#restart("ended"));
    else if (!answer) void this.#recoverBy(this.#awaitLate(instance, within(graceMs, asking)));
    return outcome;
  }

  async recover(): Promise<Mishap | null> {
    return (await this.#recovery) ?? null;
  }

  end(): Promise<void> {
    this.#instance?.stop();
    this.#instance = this.#recovery = undefined;
    return Promise.resolve();
  }

  #recoverBy(work: Promise<Mishap | null>): Promise<Mishap | null> {
    const recovery = work.finally(() => {
      if (this.#recovery === recovery) this.#recovery = undefined;
    });
    return (this.#recovery = recovery);
  }

  /** The late answer is dropped. No question is asked meanwhile, so it cannot be taken for the next answer. */
  async #awaitLate(instance: BrainInstance, late: Promise<Answer | undefined>): Promise<Mishap | null> {
    const answer = await late;
    const mishap = !answer ? "hung" : "fault" in answer && answer.isFatal ? "ended" : null;
    const goesOn = answer ? mishap === null : await instance.giveUp();
    // The game may have ended meanwhile.
    return goesOn || instance !== this.#instance ? mishap : this.#restart(mishap);
  }

  async #restart(mishap: Mishap | null): Promise<Mishap | null> {
    const former = this.#instance;
    former?.stop();
    if (this.#terms.isLive && mishap && this.#restarts++ > 0) {
      await sleep(Math.min(PAUSE_MS.longest, PAUSE_MS.first * 2 ** this.#restarts), false);
      if (former !== this.#instance) return mishap;
    }
    const instance = (this.#instance = this.#begin(this.#terms));
    this.#startupMs = instance.startupMs ?? 0;
    const problem = (await instance.loaded?.()) ?? null;
    if (instance === this.#instance) this.#loadProblem = problem;
    return mishap;
  }
}
