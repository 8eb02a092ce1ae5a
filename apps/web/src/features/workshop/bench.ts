import { computed, signal } from "@preact/signals";
import type { Brain } from "../engine/brain.ts";
import { tryBrain, warmUp } from "../engine/index.ts";
import { explain, type Problem } from "../engine/explain.ts";
import { type Asked, askAgain, ownViewAt } from "./run/ask-again.ts";
import { Run, type RunSetup } from "./run/run.ts";

export interface ShownProblem extends Problem {
  /** The fault happened on this tick of the game. It is null if the code did not load. */
  readonly tick: number | null;
  /** This names the bot, unless it is the one in the editor. */
  readonly rival?: string;
}

/** A Bench holds the game that the workshop shows, and what went wrong with the bot in it. */
export class Bench {
  readonly run = signal<Run | null>(null);
  readonly isBusy = signal(false);
  readonly asked = signal<Asked | null>(null);
  readonly #loadProblem = signal<ShownProblem | null>(null);
  /** Only the latest press counts. */
  #presses = 0;

  /** This is the bot's new answer, or else its first fault in the game. */
  readonly #latest = computed((): { tick: number; fault?: string | null | undefined } | undefined => {
    const asked = this.asked.value;
    if (asked) return { tick: asked.tick, ...asked.answer };
    const { notes, ownSeat } = this.run.value?.game ?? {};
    const first = notes?.faults.find(({ seat }) => seat === ownSeat);
    return first && { tick: first.tick, fault: notes?.at(first.seat, first.tick)?.fault };
  });
  /** These two stay the same while the notes grow, so the editor is not marked again and again. */
  readonly #fault = computed(() => this.#latest.value?.fault);
  readonly #tick = computed(() => this.#latest.value?.tick ?? null);

  readonly problem = computed((): ShownProblem | null => {
    const fault = this.#fault.value;
    return this.#loadProblem.value ?? (fault ? { ...explain(fault), tick: this.#tick.value } : null);
  });

  async play(setup: RunSetup): Promise<boolean> {
    // An unfinished game holds sandboxes, and starting more of them would take seconds.
    if (this.run.peek()?.game.isChecked === false) this.#show(null);
    const loads = await this.check(setup.brains, setup.ownSeat);
    if (loads) this.#show(new Run(setup));
    return loads;
  }

  /** Returns whether all these brains load. If one does not, it becomes the problem. */
  async check(brains: readonly Brain[], ownSeat: number): Promise<boolean> {
    const press = ++this.#presses;
    this.isBusy.value = true;
    try {
      // Presses share this wait, or each would start a Python of its own. A failure shows again in `tryBrain`.
      await Promise.allSettled(brains.flatMap((brain) => ("code" in brain ? warmUp(brain.language) : [])));
      if (press !== this.#presses) return false;
      const faults = await Promise.all(brains.map(tryBrain));
      if (press !== this.#presses) return false;
      const seat = faults[ownSeat] ? ownSeat : faults.findIndex(Boolean);
      const fault = faults[seat];
      const rival = seat === ownSeat ? {} : { rival: brains[seat]?.name ?? "" };
      this.#loadProblem.value = fault ? { ...explain(fault), tick: null, ...rival } : null;
      return !fault;
    } finally {
      if (press === this.#presses) this.isBusy.value = false;
    }
  }

  /** Asks the edited bot for its move on the tick that is shown. */
  async askAgain(brain: Brain): Promise<void> {
    const run = this.run.peek();
    if (!run) return;
    run.viewer.step(0);
    const { tick } = run.viewer.match.peek();
    const view = ownViewAt(run.game, tick);
    if (!view || !(await this.check([brain], 0))) return;
    const press = this.#presses;
    this.isBusy.value = true;
    const asked = await askAgain(brain, run.game, tick, view);
    if (press !== this.#presses) return;
    this.isBusy.value = false;
    this.asked.value = asked;
    run.game.showAsked({ tick, printed: asked.printed });
  }

  clear(): void {
    this.#presses++;
    this.isBusy.value = false;
    this.#loadProblem.value = null;
    this.#show(null);
  }

  #show(run: Run | null): void {
    this.run.peek()?.stop();
    this.asked.value = null;
    this.run.value = run;
  }
}
