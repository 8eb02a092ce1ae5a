import {
  type Answer,
  type AnyView,
  type Driver,
  type GameTerms,
  type Mishap,
  TOO_LATE,
  within,
} from "@zmeika/runner";
import type { Brain } from "../../engine/brain.ts";
import type * as engine from "../../engine/index.ts";

/** A longer check of edited code would use up the countdown, so that code plays from the next match. */
const CHECK_MS = 1000;

type Engine = Pick<typeof engine, "contenderFor" | "tryBrain">;

/** Plays each match with the code that is in the editor at its countdown, unless that code does not load. */
export class LatestCode implements Driver {
  readonly #engine: Engine;
  readonly #read: () => Brain;
  readonly #onProblem: (problem: string | null) => void;
  #good: Brain;
  #contender: ReturnType<Engine["contenderFor"]> | undefined;

  /** `good` is known to load. */
  constructor(engine: Engine, good: Brain, read: () => Brain, onProblem: (problem: string | null) => void) {
    this.#engine = engine;
    this.#good = good;
    this.#read = read;
    this.#onProblem = onProblem;
  }

  async start(view: AnyView, terms: GameTerms): Promise<void> {
    const latest = this.#read();
    const isSame = "code" in latest && "code" in this.#good && latest.code === this.#good.code;
    if (isSame) this.#onProblem(null);
    else await within(CHECK_MS, this.#check(latest));
    this.#contender = this.#engine.contenderFor(this.#good);
    await this.#contender.driver.start(view, terms);
  }

  async move(view: AnyView, waitMs: number): Promise<Answer> {
    return (await this.#contender?.driver.move(view, waitMs)) ?? TOO_LATE;
  }

  async recover(): Promise<Mishap | null> {
    return (await this.#contender?.driver.recover()) ?? null;
  }

  async end(view: AnyView): Promise<void> {
    await this.#contender?.driver.end(view);
    this.#contender?.close();
  }

  async #check(brain: Brain): Promise<void> {
    const problem = await this.#engine.tryBrain(brain);
    if (problem === null) this.#good = brain;
    this.#onProblem(problem);
  }
}
