import type { Race } from "./champion/haste.ts";
import { newOpponentModel, type OpponentModel } from "./champion/opponent-model.ts";
import { noPlan, type SoloPlan } from "./solo/solo.ts";
import type { Cell } from "./view.ts";

/** A built-in bot keeps this memory through one match. It is plain data, which the bot changes in place. */
export interface Memory {
  /** The seed varies the bot's play. The same seed and the same views give the same moves. */
  readonly seed: number | null;
  readonly opponents: OpponentModel;
  readonly plan: SoloPlan;
  readonly race: Race;
  /** Holds the apple's last known cell, and the tick on which a slow bot notices the apple. */
  apple: { readonly cell: Cell | null; readonly noticedOn: number };
}

export interface Thinking {
  /** Without a memory, a bot learns nothing about its rivals and notices every apple at once. */
  readonly memory?: Memory | undefined;
  /** The champion evaluates at most this many positions for one move. */
  readonly budget?: number | undefined;
  /** In live play, the search stops early when this returns true. */
  readonly isOutOfTime?: (() => boolean) | undefined;
  /** The champion calls this with a line that gives the value of each of its moves. */
  readonly explain?: ((line: string) => void) | undefined;
}

/** Without a seed, every random choice is truly random, so no rival can predict it. */
export function newMemory(seed: number | null = null): Memory {
  return {
    seed,
    opponents: newOpponentModel(),
    plan: noPlan(),
    race: { apple: 0, dueOn: 0, heads: [] },
    apple: { cell: null, noticedOn: 0 },
  };
}
